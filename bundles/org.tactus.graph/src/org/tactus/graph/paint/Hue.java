package org.tactus.graph.paint;

import org.tactus.graph.Finding;

/** What a colour means. On the screen the theme gives its value; a saved picture is always on white paper. */
public enum Hue implements Paint {
    PAPER(0xffffff),
    INK(0x1e2228),
    MUTED(0x646a73),
    IDLE(0xb2b7be),
    ACCENT(0x1464d2),
    CHANGE(0xfff0b9),
    HOLDS(0x167837),
    VIOLATED(0xc81e28),
    RESUMED(0x0a7d46),
    REACHED(0x7d3cc8);

    private record Tint(Hue hue, int alpha) implements Paint {}

    private final int onPaper;

    Hue(int onPaper) {
        this.onPaper = onPaper;
    }

    public static Hue of(Finding finding) {
        return switch (finding.kind()) {
            case FAULT -> VIOLATED;
            case WITNESS -> HOLDS;
            case UNDECIDED -> ACCENT;
        };
    }

    /** As 0xRRGGBB. */
    public int onPaper() {
        return onPaper;
    }

    public Paint tint(int alpha) {
        return new Tint(this, alpha);
    }

    @Override
    public Hue hue() {
        return this;
    }

    @Override
    public int alpha() {
        return OPAQUE;
    }
}
