package game;

import dev.colonnade.explorer.Explorer;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;

/** Is its own browser, and closes neither the explorer nor the world. */
public final class Main {
    private static URI link;

    public static void main(String[] args) {
        GameWorld world = GameWorld.builder(new Rules()).build();
        world.entity(world.spawn()).add(new Score(0));
        Explorer explorer = Explorer.open(world, 0, given -> link = URI.create(given));
        for (String save : new String[] {"first.json", "second.json"}) {
            if (explorer.frame()) world.tick(1);
            world.save(Path.of(save));
        }

        fetch(explorer, "/", "<title>Colonnade explorer");
        fetch(explorer, "/main.js", "import ");
        fetch(explorer, "/lib/d3.min.js", "d3js.org");
        fetch(explorer, "/lib/uPlot.iife.min.js", "uPlot");
        fetch(explorer, "/lib/uPlot.min.css", ".uplot");
        fetch(explorer, "/api/world", "\"Score\"");
    }

    private static void fetch(Explorer explorer, String path, String expected) {
        HttpRequest request = HttpRequest.newBuilder(link.resolve(path))
                .header("Authorization", "Bearer " + link.getFragment().substring("token=".length()))
                .build();
        CompletableFuture<HttpResponse<String>> answer =
                HttpClient.newHttpClient().sendAsync(request, HttpResponse.BodyHandlers.ofString());
        while (!answer.isDone()) {
            explorer.frame();
        }
        System.out.println(path + " " + answer.join().statusCode() + " " + answer.join().body().contains(expected));
    }
}
