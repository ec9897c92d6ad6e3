package dev.colonnade.sample.arena.window;

import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.Texture.TextureFilter;
import com.badlogic.gdx.graphics.g2d.SpriteBatch;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.colonnade.sample.arena.art.Canvas;
import dev.colonnade.sample.arena.art.Colours;
import dev.colonnade.sample.arena.art.Floor;
import dev.colonnade.sample.arena.art.Sheet;
import dev.colonnade.sample.arena.data.Stadium;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** Draws with OpenGL. Colours are premultiplied, so one with no alpha adds light, and the blending never changes. */
final class BatchCanvas implements Canvas, Disposable {
    private final SpriteBatch batch = new SpriteBatch(4000);
    private final Texture sheet = upload(Sheet.paint(), TextureFilter.MipMapLinearNearest);
    private final Texture floor = upload(Floor.paint(), TextureFilter.Linear);
    private final TextureRegion region = new TextureRegion(sheet);
    private float shiftX;
    private float shiftY;

    void begin(Matrix4 projection) {
        tint(Colours.INK, 1);
        ScreenUtils.clear(batch.getColor());
        batch.setProjectionMatrix(projection);
        batch.setBlendFunction(GL20.GL_ONE, GL20.GL_ONE_MINUS_SRC_ALPHA);
        batch.begin();
    }

    void end() {
        batch.end();
    }

    @Override
    public void shift(float x, float y) {
        shiftX = x;
        shiftY = y;
    }

    @Override
    public void floor(int tint) {
        tint(tint, 1);
        batch.draw(floor, shiftX, shiftY, Stadium.WIDTH, Stadium.HEIGHT, 0, 0, 1, 1);
    }

    @Override
    public void stamp(int cell, float x, float y, float width, float height, float angle, int tint) {
        tint(tint, 1);
        draw(cell, 0, x, y, width, height, angle);
    }

    @Override
    public void light(int cell, float x, float y, float width, float height, float angle, int tint) {
        tint(tint, 0);
        draw(cell, 0, x, y, width, height, angle);
    }

    @Override
    public void block(float x, float y, float width, float height, float angle, int colour) {
        tint(colour, 1);
        // One point in the middle of the disc, so that no neighbouring cell is blended in.
        draw(Sheet.DISC, Sheet.CELL_PIXELS / 2, x, y, width, height, angle);
    }

    @Override
    public void dispose() {
        floor.dispose();
        sheet.dispose();
        batch.dispose();
    }

    private void draw(int cell, int inset, float x, float y, float width, float height, float angle) {
        int side = Sheet.CELL_PIXELS - 2 * inset;
        region.setRegion(
                cell % Sheet.COLUMNS * Sheet.CELL_PIXELS + inset,
                cell / Sheet.COLUMNS * Sheet.CELL_PIXELS + inset,
                side,
                side);
        batch.draw(
                region,
                shiftX + x - 0.5f,
                shiftY + y - 0.5f,
                0.5f,
                0.5f,
                1,
                1,
                width,
                -height,
                angle * MathUtils.radiansToDegrees);
    }

    private void tint(int colour, float cover) {
        float alpha = (colour >>> 24) / 255f;
        float scale = alpha / 255;
        batch.setColor(
                ((colour >> 16) & 0xFF) * scale,
                ((colour >> 8) & 0xFF) * scale,
                (colour & 0xFF) * scale,
                alpha * cover);
    }

    private static Texture upload(BufferedImage image, TextureFilter shrinking) {
        Pixmap pixmap = new Pixmap(image.getWidth(), image.getHeight(), Pixmap.Format.RGBA8888);
        IntBuffer pixels =
                pixmap.getPixels().duplicate().order(ByteOrder.BIG_ENDIAN).asIntBuffer();
        for (int argb : ((DataBufferInt) image.getRaster().getDataBuffer()).getData()) {
            pixels.put(Integer.rotateLeft(argb, 8));
        }
        Texture texture = new Texture(pixmap, shrinking.isMipMap());
        texture.setFilter(shrinking, TextureFilter.Linear);
        pixmap.dispose();
        return texture;
    }
}
