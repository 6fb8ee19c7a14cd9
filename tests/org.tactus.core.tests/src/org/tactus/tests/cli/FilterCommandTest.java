package org.tactus.tests.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FilterCommandTest {
    private Workplace place;

    @BeforeEach
    void findAPlace(@TempDir Path folder) {
        place = new Workplace(folder);
    }

    private Workplace.Answer filter(String arguments) {
        return place.run(("filter " + arguments).split(" "));
    }

    @ParameterizedTest
    @CsvSource({"ringing, nearest, 1", "quiet, truncate, 0"})
    void theExamplesAreWhatTheCommandWrites(String name, String rounding, int status) throws IOException {
        for (int round = 0; round < 2; round++) {
            assertEquals(
                    new Workplace.Answer(0, "Wrote %s.st and %<s.req.\n".formatted(name), ""),
                    filter("--b 0.25 --a 1,-0.25,0.625 --word 8 --rounding " + rounding + " --output " + name + ".st"));
        }
        for (String file : new String[] {name + ".st", name + ".req"}) {
            assertEquals(
                    Files.readAllLines(Path.of("../../examples/filter", file)),
                    Files.readAllLines(place.folder().resolve(file)));
        }
        Workplace.Answer answer = place.run("verify", name + ".st");
        assertEquals(status, answer.status());
        assertEquals(status == 1, answer.out().contains("violated  no_limit_cycle"), answer.out());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --b 1 --a 0,1                       | the leading coefficient of the denominator is 0
            --b 1,8 --word 8                    | the coefficient b1 = 8 does not fit 8 bits with 4 fraction bits
            --b 1 --a 0.5,-4.5 --word 8         | the coefficient a1 = -9 does not fit
            --b 0.001 --word 8                  | every coefficient of the numerator is 0
            --b 0.5 --word 8 --fraction 7       | the input range -1..1 does not fit
            --b 1 --input-range 1..2            | include 0
            --b 1 --input-range 1               | has the form -1..1
            --b 1,,2                            | --b has '' where a number
            --b 1e999999999                     | more than 100 digits
            --b 1 --word 33                     | a word has from 2 to 32 bits
            --b 1 --fraction 16                 | from 0 to 15 fraction bits
            --b 1 --form lattice                | choose from df1, df2, tdf2
            --b 1 --name END_VAR                | cannot be the name of a block
            --b 2e9,2e9,2e9 --word 32 --fraction 0 | need more than 64 bits
            """)
    void whatCannotBeRealisedIsRefusedWithTheCause(String arguments, String cause) {
        Workplace.Answer answer = filter(arguments + " --output out.st");

        assertEquals(2, answer.status());
        assertTrue(answer.err().contains(cause), answer.err());
        assertFalse(Files.exists(place.folder().resolve("out.st")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            --b 1 --a 1,-1.5     | unstable
            --b -1,0.0001        | the coefficient b1 = 0.0001 becomes 0
            """)
    void aDoubtfulFilterIsWrittenWithAWarning(String arguments, String warning) {
        Workplace.Answer answer = filter(arguments + " --output out.st");

        assertEquals(0, answer.status());
        assertTrue(answer.err().contains(warning), answer.err());
    }

    @Test
    void requirementsThatTheUserWroteAreNotOverwritten() throws IOException {
        place.with("out.req", "require own: G TRUE;");

        assertEquals(2, filter("--b 1 --output out.st").status());
        assertEquals("require own: G TRUE;", Files.readString(place.folder().resolve("out.req")));
        assertFalse(Files.exists(place.folder().resolve("out.st")));
    }

    @ParameterizedTest
    @CsvSource({"out.req", "out.st"})
    void aFileIsReplacedOnlyUntilSomeoneEditsIt(String file) throws IOException {
        assertEquals(0, filter("--b 1 --output out.st").status());
        place.with(file, "\uFEFF" + place.text(file).replace("\n", "\r\n"));
        assertEquals(0, filter("--b 0.5 --output out.st").status());

        place.with(file, place.text(file) + "// reviewed\n");
        assertTrue(filter("--b 1 --output out.st").err().contains(file + ": it has been written or edited by hand"));
        assertTrue(place.text(file).endsWith("// reviewed\n"));
    }

    @Test
    void coefficientsMayBePastedInBrackets() throws IOException {
        filter("--b 1,2 --a 1,-0.5 --output out.st");
        String plain = place.text("out.st");

        assertEquals(
                0,
                place.run("filter", "--b", "[1, 2]", "--a", "[ 1.  -0.5]", "--output", "out.st")
                        .status());
        assertEquals(plain, place.text("out.st"));
    }
}
