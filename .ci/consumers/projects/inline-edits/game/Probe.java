package game;

public final class Probe {
    /** Tells an inlined loop from a world that has fallen back on its methods, which gives the same number. */
    public static void print(int n) {
        String caller = new Throwable().getStackTrace()[1].getClassName();
        System.out.println(n + (caller.endsWith("Loops") ? " inlined" : " called"));
    }
}
