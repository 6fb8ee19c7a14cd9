package org.tactus.tests.editing;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.tactus.language.editing.Edit;
import org.tactus.language.editing.Editing;
import org.tactus.language.editing.Proposal;
import org.tactus.model.SourceFile;
import org.tactus.verifier.editing.Descriptions;
import org.tactus.verifier.editing.References;
import org.tactus.verifier.editing.Rename;
import org.tactus.verifier.editing.Templates;

/** No service may fail on text that is being typed, or point outside it. */
class HalfTypedTest {
    @Test
    void everyServiceTakesSamplesThatAreCutAtRandom() throws IOException {
        Random random = new Random(61131);
        for (String folder :
                List.of("../../examples", "../../examples/quartz", "resources/iec/programs", "../../examples/smv")) {
            List<SourceFile> samples = Samples.in(folder, 1);
            for (int round = 0; round < Integer.getInteger("tactus.cuts", 20); round++) {
                SourceFile whole = samples.get(random.nextInt(samples.size()));
                int cut = random.nextInt(whole.text().length());
                int resume = random.nextInt(3) == 0
                        ? whole.text().length()
                        : Math.min(whole.text().length(), cut + random.nextInt(30));
                SourceFile file = new SourceFile(
                        whole.name(),
                        whole.text().substring(0, cut) + whole.text().substring(resume));
                List<SourceFile> neighbours =
                        folder.startsWith("resources") ? List.of() : Samples.neighbours(whole, samples);
                int caret =
                        random.nextBoolean() ? cut : random.nextInt(file.text().length() + 1);

                assertDoesNotThrow(
                        () -> callAll(file, caret, neighbours),
                        () -> whole + " without " + cut + ".." + resume + " at " + caret);
            }
        }
    }

    private static void callAll(SourceFile file, int caret, List<SourceFile> neighbours) {
        Editing editing = Samples.editing(file);
        String text = file.text();
        editing.highlight(text).forEach(word -> assertTrue(word.offset() + word.length() <= text.length()));
        editing.nesting(text).folds().forEach(fold -> assertTrue(fold.offset() + fold.length() <= text.length()));
        editing.complete(file, caret, neighbours)
                .forEach(proposal -> assertTrue(text.startsWith(
                        proposal.prefix(), caret - proposal.prefix().length())));
        editing.outline(file).forEach(entry -> assertTrue(entry.source().end() <= text.length()));
        editing.declaration(file, caret, neighbours)
                .ifPresent(link -> assertFalse(Descriptions.of(link).isBlank()));
        editing.fixes(file, editing.check(file, neighbours))
                .forEach(fix -> assertNotEquals(text, Edit.apply(text, List.of(fix.edit()))));
        editing.format(file)
                .ifPresent(edits -> assertEquals(
                        text.replaceAll("\\s", ""), Edit.apply(text, edits).replaceAll("\\s", "")));
        assertTrue(Templates.at(file, caret).start() <= caret);
        List<SourceFile> files =
                Stream.concat(Stream.of(file), neighbours.stream()).toList();
        References.at(file, caret, files).ifPresent(references -> {
            assertFalse(references.declarations().isEmpty());
            new Rename(references, files).to("fresh_name");
        });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', textBlock = """
            p.il # PROGRAM p~VAR level : INT; END_VAR~LD level,~ST (~LD lev§~END_PROGRAM
            p.il # PROGRAM p~VAR~broken : ;~level : INT;~END_VAR~LD lev§~END_PROGRAM
            p.st # PROGRAM p~VAR level : INT; END_VAR~level := (1 + ;~level := lev§~END_PROGRAM
            p.st # PROGRAM p~VAR level : INT; END_VAR~level := 1~IF level > THEN~lev§~END_PROGRAM
            M.qrz # module M(bool level) {~if (level &~pause;~emit(lev§~}
            q.req # require a: G (level > ;~require b: G (lev§
            q.req # require a G level~require b: G (lev§
            """)
    void completionWorksBelowAnError(String name, String marked) {
        String text = marked.replace('~', '\n');
        SourceFile file = new SourceFile(name, text.replace("§", ""));
        List<SourceFile> neighbours = Samples.files("q.il", "PROGRAM q VAR level : INT; END_VAR END_PROGRAM");

        List<Proposal> proposals = Samples.editing(file).complete(file, text.indexOf('§'), neighbours);

        assertEquals(List.of("level"), proposals.stream().map(Proposal::text).toList());
    }
}
