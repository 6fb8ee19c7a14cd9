package org.tactus.graph.paint;

import static org.tactus.graph.paint.WavePainting.STRONG;
import static org.tactus.graph.paint.WavePainting.TINT;

import java.util.List;
import org.tactus.graph.Box;
import org.tactus.graph.Lettering;
import org.tactus.graph.Spot;
import org.tactus.graph.wave.Axis;
import org.tactus.graph.wave.Piece;
import org.tactus.graph.wave.Wave;

/**
 * The pieces of one wave.
 *
 * @param row the part of its row that lies on the axis
 */
record RowPainting(Surface surface, Lettering lettering, Wave wave, Box row) {
    private static final int BEVEL = 3;

    void paint(Axis axis) {
        Box room = new Box(row.x(), row.y() + 3, row.width(), row.height() - 7);
        if (wave.kind() == Wave.Kind.PLOT) {
            double zero = y(room, wave.zero());
            line(
                    new Spot(room.x(), zero),
                    new Spot(room.right(), zero),
                    Hue.MUTED.tint(STRONG).stroke(1));
        }
        List<Piece> pieces = wave.pieces(axis);
        for (int index = 0; index < pieces.size(); index++) {
            Piece piece = pieces.get(index);
            Piece before = pieces.get(Math.max(0, index - 1));
            double start = Math.floor(room.x() + piece.left());
            Box box = new Box(start, room.y(), Math.floor(room.x() + piece.right()) - start, room.height());
            switch (wave.kind()) {
                case ENUMERATION -> paintCell(piece, box);
                case TRUTH -> paintTruth(piece, box);
                case TASK -> paintTurn(piece, before, box);
                case PLOT -> paintSample(piece, before, box);
                default -> paintLevel(piece, before, box, wave.kind() == Wave.Kind.BOOLEAN);
            }
            paintText(piece, box);
        }
    }

    private void paintText(Piece piece, Box box) {
        double left = Math.max(box.x(), row.x()) + lettering.padding();
        if (wave.kind() != Wave.Kind.BOOLEAN && left + lettering.width(List.of(piece.text())) < box.right()) {
            surface.text(
                    piece.text(),
                    new Spot(left, wave.kind() == Wave.Kind.PLOT ? besideCurve(piece, box) : row.y() + 2),
                    piece.matters() ? Hue.INK : Hue.IDLE,
                    Weight.PLAIN);
        }
    }

    /** Away from the zero line if there is room, so that neither line strikes the text through. */
    private double besideCurve(Piece piece, Box box) {
        double curve = y(box, piece.from());
        double zero = y(box, wave.zero());
        double above = Math.min(curve, zero) - lettering.lineHeight();
        double below = Math.max(curve, zero) + 1;
        if (Math.abs(curve - zero) >= lettering.lineHeight()) {
            return curve < zero ? curve + 1 : curve - lettering.lineHeight();
        }
        boolean fitsAbove = above >= row.y();
        boolean fitsBelow = below + lettering.lineHeight() <= row.bottom();
        return fitsAbove && (curve <= zero || !fitsBelow) ? above : below;
    }

    /** A value is held until the next step, so the curve is a staircase. */
    private void paintSample(Piece piece, Piece before, Box box) {
        Hue hue = piece.matters() ? Hue.ACCENT : Hue.IDLE;
        Spot from = new Spot(box.x(), y(box, piece.from()));
        Spot to = new Spot(box.right(), y(box, piece.to()));
        if (piece.shape() == Piece.Shape.BLUR) {
            surface.fill(new Box(box.x(), to.y(), box.width(), from.y() + 1 - to.y()), 0, hue.tint(STRONG));
            return;
        }
        double zero = y(box, wave.zero());
        surface.polygon(List.of(new Spot(from.x(), zero), from, to, new Spot(to.x(), zero)), hue.tint(TINT));
        surface.line(
                List.of(new Spot(box.x(), before == piece ? from.y() : y(box, before.to())), from, to), hue.stroke(2));
    }

    /** A number has only its area and its edges, since a line would strike its text through. */
    private void paintLevel(Piece piece, Piece before, Box box, boolean isBoolean) {
        Hue hue = piece.matters() ? Hue.ACCENT : Hue.IDLE;
        Spot from = new Spot(box.x(), y(box, piece.from()));
        Spot to = new Spot(box.right(), y(box, piece.to()));
        double floor = box.bottom() + 1;
        if (piece.shape() == Piece.Shape.BLUR) {
            surface.fill(new Box(box.x(), to.y(), box.width(), floor - to.y()), 0, hue.tint(TINT));
            surface.fill(new Box(box.x(), to.y(), box.width(), from.y() + 1 - to.y()), 0, hue.tint(STRONG));
            return;
        }
        Spot left = new Spot(box.x(), floor);
        Spot right = new Spot(box.right(), floor);
        surface.polygon(List.of(left, from, to, right), hue.tint(TINT));
        Stroke edge = hue.tint(isBoolean ? Paint.OPAQUE : STRONG).stroke(1);
        if (before != piece && before.to() != piece.from()) {
            line(new Spot(box.x(), y(box, before.to())), from, edge);
        }
        line(isBoolean ? from : left, isBoolean ? to : right, edge);
    }

    /** True is filled, false is hollow, and open is dashed, so that they differ without their words too. */
    private void paintTruth(Piece piece, Box box) {
        Box bar = new Box(box.x() + 1, box.y() - 2, Math.max(1, box.width() - 2), box.height() + 4);
        boolean open = piece.from() != piece.to() || piece.from() > 0 && piece.from() < 1;
        if (!open && piece.from() == 1) {
            surface.fill(bar, BEVEL, Hue.REACHED.tint(TINT));
            surface.frame(bar, BEVEL, Hue.REACHED.stroke(1));
        } else {
            surface.frame(bar, BEVEL, Hue.MUTED.tint(STRONG).stroke(1).dashedIf(open));
        }
    }

    /** A task that runs is a bar. One that is pre-empted is a dashed line, with an arrow up to the more urgent tasks. */
    private void paintTurn(Piece piece, Piece before, Box box) {
        double middle = Math.round(box.y() + box.height() / 2);
        if (piece.shape() == Piece.Shape.BLUR) {
            surface.fill(box, 0, piece.from() == 0 ? Hue.REACHED : Hue.ACCENT.tint(STRONG));
        } else if (piece.from() == 1) {
            Box bar = new Box(box.x() + 1, box.y(), Math.max(1, box.width() - 2), box.height());
            surface.fill(bar, 2, Hue.ACCENT.tint(STRONG));
            surface.frame(bar, 2, Hue.ACCENT.stroke(1));
        } else {
            line(
                    new Spot(box.x(), middle),
                    new Spot(box.right(), middle),
                    Hue.REACHED.stroke(2).dashedIf(true));
            if (before.from() == 1) {
                double half = Math.min(2 * BEVEL, box.width());
                surface.polygon(
                        List.of(
                                new Spot(box.x(), row.y() - 2),
                                new Spot(box.x() + half, middle + 1),
                                new Spot(box.x() - half, middle + 1)),
                        Hue.REACHED);
            }
        }
    }

    private void paintCell(Piece piece, Box box) {
        Hue hue = piece.matters() ? Hue.ACCENT : Hue.IDLE;
        double top = box.y() - 2;
        double floor = box.bottom() + 2;
        if (piece.shape() == Piece.Shape.BLUR) {
            surface.fill(new Box(box.x(), top, box.width(), floor - top + 1), 0, hue.tint(STRONG));
            return;
        }
        double bevel = Math.min(BEVEL, box.width() / 2);
        Spot start = new Spot(box.x(), (top + floor) / 2);
        surface.line(
                List.of(
                        start,
                        new Spot(box.x() + bevel, top),
                        new Spot(box.right() - bevel, top),
                        new Spot(box.right(), start.y()),
                        new Spot(box.right() - bevel, floor),
                        new Spot(box.x() + bevel, floor),
                        start),
                hue.stroke(1));
    }

    private static double y(Box box, double level) {
        return Math.round(box.bottom() - level * box.height());
    }

    private void line(Spot from, Spot to, Stroke stroke) {
        surface.line(List.of(from, to), stroke);
    }
}
