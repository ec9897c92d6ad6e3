package dev.colonnade.sample.arena.art;

import java.util.List;

/** A font of strokes. */
final class Letters {
    /** From one letter's middle to the next, where a letter's square has a side of 1. */
    static final float ADVANCE = 0.62f;

    /** Each entry is a character and its strokes. A stroke is points on a grid of 0 to 4 by 0 to 6, as two digits. */
    private static final List<String> STROKES = List.of(
            "A 0602204246 0444",
            "B 0006364544330333424130 0030",
            "C 4130100105163645",
            "D 00063645413000",
            "E 40000646 0333",
            "F 400006 0333",
            "G 41301001051636454323",
            "H 0006 4046 0343",
            "I 1030 2026 1636",
            "J 204045361605",
            "K 0006 401346 0313",
            "L 000646",
            "M 0600234046",
            "N 06004640",
            "O 100105163645413010",
            "P 06003041423303",
            "Q 100105163645413010 2446",
            "R 06003041423303 2346",
            "S 413010010213334445361605",
            "T 0040 2026",
            "U 000516364540",
            "V 002640",
            "W 0006234640",
            "X 0046 4006",
            "Y 002340 2326",
            "Z 00400646",
            "0 100105163645413010",
            "1 112026 1636",
            "2 01103041420646",
            "3 01103041423323 334445361605",
            "4 3630 300444",
            "5 400002324345361605",
            "6 30100105163645443303",
            "7 004016",
            "8 13020110304142331304051636454433",
            "9 16364541301001021343",
            "+ 0343 2125",
            "! 2023 2626");

    private Letters() {}

    static int count() {
        return STROKES.size();
    }

    /** Returns a character's number, or -1 if it is drawn as a space. */
    static int indexOf(char character) {
        for (int i = 0; i < STROKES.size(); i++) {
            if (STROKES.get(i).charAt(0) == character) {
                return i;
            }
        }
        return -1;
    }

    static void paint(Pen pen, int index) {
        trace(pen, index, 0.46, Colours.INK);
        trace(pen, index, 0.22, Colours.WHITE);
    }

    private static void trace(Pen pen, int index, double width, int colour) {
        for (String stroke : STROKES.get(index).substring(2).split(" ", -1)) {
            double[] points = new double[stroke.length()];
            for (int i = 0; i < points.length; i++) {
                int digit = stroke.charAt(i) - '0';
                points[i] = i % 2 == 0 ? (digit - 2) * 0.19 : (digit - 3) * 0.21;
            }
            pen.stroke(Pen.line(points), width, colour);
        }
    }
}
