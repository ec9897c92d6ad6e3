package dev.colonnade.sample.sim;

import dev.colonnade.Rows;
import dev.colonnade.annotation.Writes;
import dev.colonnade.sample.sim.data.FoodsQuery;
import dev.colonnade.sample.sim.data.GrazersQuery;
import dev.colonnade.sample.sim.data.HuntersQuery;
import dev.colonnade.sample.sim.data.Plant;
import dev.colonnade.sample.sim.data.PlantsQuery;
import dev.colonnade.sample.sim.data.Terrain;
import dev.colonnade.system.System;

/** Rebuilds the scratches, which are never saved, from the columns. */
final class Surveying {
    private Surveying() {}

    @System
    static void mapGrazers(GrazersQuery grazers, Terrain terrain, @Writes GrazerGrid grid) {
        grid.clear(terrain, grazers.size());
        for (int table = 0; table < grazers.tableCount(); table++) {
            grid.addAll(grazers.rows(table), grazers.position(table));
        }
        grid.sort();
    }

    @System
    static void mapHunters(HuntersQuery hunters, Terrain terrain, @Writes HunterGrid grid) {
        grid.clear(terrain, hunters.size());
        for (int table = 0; table < hunters.tableCount(); table++) {
            grid.addAll(hunters.rows(table), hunters.position(table));
        }
        grid.sort();
    }

    @System
    static void mapFood(FoodsQuery foods, Terrain terrain, @Writes FoodGrid grid) {
        grid.clear(terrain, foods.size());
        for (int table = 0; table < foods.tableCount(); table++) {
            Rows rows = foods.rows(table);
            float[] x = foods.position(table).x();
            float[] y = foods.position(table).y();
            float[] energy = foods.energy(table).value();
            for (int row = rows.from(); row < rows.to(); row++) {
                if (energy[row] >= Plant.RIPE) {
                    grid.add(rows.entity(row).id(), x[row], y[row]);
                }
            }
        }
        grid.sort();
    }

    @System
    static void mapPlots(PlantsQuery plants, Terrain terrain, @Writes Plots plots) {
        plots.clear(terrain);
        for (int table = 0; table < plants.tableCount(); table++) {
            plots.takeAll(plants.rows(table), plants.position(table));
        }
    }
}
