package org.tactus.tests.graph;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tactus.graph.cursor.Note;

class NoteTest {
    private static final List<Note> NOTES = List.of(
            new Note(Note.Kind.READ, "a = 12"),
            new Note(Note.Kind.WRITE, "b := 34"),
            new Note(Note.Kind.FAULT, "violates"),
            new Note(Note.Kind.WRITE, "c := 5678"));

    @Test
    void valuesGiveWayWholeAndTheReadsFirst() {
        assertEquals(List.of("a = 12", "b := 34", "violates", "c := 5678"), fitting(30));
        assertEquals(List.of("b := 34", "violates", "c := 5678", "…"), fitting(29));
        assertEquals(List.of("b := 34", "violates", "…"), fitting(24));
    }

    @Test
    void aFaultStaysEvenWithoutRoom() {
        assertEquals(List.of("violates", "…"), fitting(9));
        assertEquals(List.of("✗", "…"), fitting(0));
    }

    private static List<String> fitting(int room) {
        return Note.fitting(NOTES, room, note -> note.text().length()).stream()
                .map(Note::text)
                .toList();
    }
}
