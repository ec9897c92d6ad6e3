package dev.colonnade.sample.arena.art;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.GradientPaint;
import java.awt.Graphics2D;
import java.awt.RadialGradientPaint;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.awt.image.BufferedImage;

/** Paints smooth shapes into an image, in units of the caller's choice. */
final class Pen {
    private final Graphics2D graphics;

    /** Puts the origin at a pixel, with this many pixels to the unit. */
    Pen(BufferedImage image, double originX, double originY, double pixelsPerUnit) {
        graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        graphics.setRenderingHint(RenderingHints.KEY_STROKE_CONTROL, RenderingHints.VALUE_STROKE_PURE);
        graphics.translate(originX, originY);
        graphics.scale(pixelsPerUnit, pixelsPerUnit);
    }

    static Shape oval(double x, double y, double radiusX, double radiusY) {
        return new Ellipse2D.Double(x - radiusX, y - radiusY, 2 * radiusX, 2 * radiusY);
    }

    static Shape box(double left, double top, double right, double bottom, double corner) {
        return new RoundRectangle2D.Double(left, top, right - left, bottom - top, 2 * corner, 2 * corner);
    }

    /** Joins points, given as x and y in turn. */
    static Path2D line(double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0], points[1]);
        for (int i = 2; i < points.length; i += 2) {
            path.lineTo(points[i], points[i + 1]);
        }
        return path;
    }

    static Shape polygon(double... points) {
        Path2D path = line(points);
        path.closePath();
        return path;
    }

    /** Rounds a polygon off, by curving from the middle of each side to the middle of the next. */
    static Shape rounded(double... points) {
        int count = points.length;
        Path2D path = new Path2D.Double();
        path.moveTo((points[count - 2] + points[0]) / 2, (points[count - 1] + points[1]) / 2);
        for (int i = 0; i < count; i += 2) {
            double x = points[i];
            double y = points[i + 1];
            path.quadTo(x, y, (x + points[(i + 2) % count]) / 2, (y + points[(i + 3) % count]) / 2);
        }
        path.closePath();
        return path;
    }

    void fill(Shape shape, int colour) {
        graphics.setPaint(new Color(colour, true));
        graphics.fill(shape);
    }

    void stroke(Shape shape, double width, int colour) {
        graphics.setPaint(new Color(colour, true));
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND));
        graphics.draw(shape);
    }

    void fade(Shape shape, int top, int bottom) {
        Rectangle2D bounds = shape.getBounds2D();
        graphics.setPaint(new GradientPaint(
                0,
                (float) bounds.getMinY(),
                new Color(top, true),
                0,
                (float) bounds.getMaxY(),
                new Color(bottom, true)));
        graphics.fill(shape);
    }

    /** Paints a part of a figure: outlined, and lit from above. */
    void part(Shape shape, int colour) {
        stroke(shape, 0.12, Colours.INK);
        fade(shape, Colours.lighter(colour, 0.18f), Colours.darker(colour, 0.25f));
    }

    void glow(double x, double y, double radius, int colour) {
        Color[] colours = {
            new Color(colour, true), new Color(Colours.faded(colour, 0.35f), true), new Color(colour & 0xFFFFFF, true)
        };
        graphics.setPaint(
                new RadialGradientPaint((float) x, (float) y, (float) radius, new float[] {0, 0.45f, 1}, colours));
        graphics.fill(oval(x, y, radius, radius));
    }

    /** Paints something, and then its mirror image. */
    void bothSides(Runnable painting) {
        for (int side = 0; side < 2; side++) {
            painting.run();
            graphics.scale(-1, 1);
        }
    }
}
