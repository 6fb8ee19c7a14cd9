package org.tactus.ui.verification;

import java.util.Comparator;
import java.util.List;
import org.eclipse.swt.graphics.Image;
import org.tactus.model.result.Result;
import org.tactus.model.result.Verdict;
import org.tactus.ui.editor.support.Icons;
import org.tactus.ui.editor.support.Palette;

/** How a verdict is shown. Word, shape and colour all differ, and only a proof is green or has a tick. */
record Look(String word, Palette palette, String meaning) {
    private static final List<Verdict> VERDICTS =
            List.of(Verdict.VIOLATED, Verdict.UNKNOWN, Verdict.BOUNDED, Verdict.HOLDS);

    /** What is waived comes last. */
    static final Comparator<Result> BY_URGENCY = Comparator.comparing((Result result) -> result.getWaiver() != null)
            .thenComparingInt(result -> VERDICTS.indexOf(result.getVerdict()));

    static Look of(Verdict verdict) {
        String word = verdict.getLiteral();
        return switch (verdict) {
            case HOLDS -> new Look(word, Palette.HOLDS, "Proved for all runs of any length.");
            case VIOLATED -> new Look(word, Palette.VIOLATED, "There is a run that breaks it.");
            case BOUNDED -> new Look(word, Palette.BOUNDED, "Not proved: a longer run may still break it.");
            case UNKNOWN -> new Look(word, Palette.MUTED, "Neither proved nor refuted.");
        };
    }

    /** A waived check has its own mark, and its verdict in words. */
    static Look of(Result result) {
        Look plain = of(result.getVerdict());
        return result.getWaiver() == null ? plain : new Look("waived", Palette.BOUNDED, plain.meaning);
    }

    /** Such as "violated but waived". */
    static String standing(Result result) {
        return result.getVerdict() + (result.getWaiver() == null ? "" : " but waived");
    }

    Image image() {
        return Icons.of(Look.class).image(word);
    }
}
