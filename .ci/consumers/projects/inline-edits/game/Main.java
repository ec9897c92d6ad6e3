package game;

public final class Main {
    public static void main(String[] args) {
        game.near.Game.play();
        game.far.Game.play();
    }
}
