package org.tactus.verifier.loading;

import java.util.List;
import org.tactus.iec.IecLanguage;
import org.tactus.language.Compilation;
import org.tactus.language.Language;
import org.tactus.model.InputException;
import org.tactus.model.SourceFile;
import org.tactus.quartz.QuartzLanguage;
import org.tactus.requirements.RequirementsLanguage;
import org.tactus.smv.SmvLanguage;

/** The front ends. They keep their parsers, so a second verification starts at once. */
public final class Languages {
    public static final Language IEC = new IecLanguage();
    public static final QuartzLanguage QUARTZ = new QuartzLanguage();
    public static final Language SMV = new SmvLanguage();
    public static final RequirementsLanguage REQUIREMENTS = new RequirementsLanguage();

    private Languages() {}

    public static boolean isRequirements(SourceFile file) {
        return file.hasExtension("req");
    }

    /** The language of a file that is no requirement file. */
    public static Language of(SourceFile program) {
        return program.hasExtension("qrz") ? QUARTZ : program.hasExtension("smv") ? SMV : IEC;
    }

    public static List<SourceFile> programsAmong(List<SourceFile> files) {
        return files.stream().filter(file -> !isRequirements(file)).toList();
    }

    static Compilation compile(List<SourceFile> programs, List<String> unknown) {
        for (SourceFile file : programs) {

            // Among PLC files, an empty one does no harm.
            if (file.text().isBlank()
                    && (of(file) != IEC
                            || programs.stream().allMatch(other -> other.text().isBlank()))) {
                throw new InputException(file.span(0, 0), "empty", "the file is empty");
            }
            if (of(file) != of(programs.get(0))) {
                throw new InputException(
                        file.span(0, 0),
                        "mixed-languages",
                        (of(file) == SMV || of(programs.get(0)) == SMV
                                        ? "an SMV model cannot use another language"
                                        : "Quartz and PLC programs cannot call each other")
                                + "; name either this file or " + programs.get(0));
            }
        }
        return of(programs.get(0)).compile(programs, unknown);
    }
}
