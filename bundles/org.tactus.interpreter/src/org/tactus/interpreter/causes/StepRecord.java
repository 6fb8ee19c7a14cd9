package org.tactus.interpreter.causes;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The instructions that ran in one step, by their index in it. A slice keeps a million of them. As objects they would make
 * each pause for garbage longer than a step in the IDE may take, so they lie in a few arrays.
 */
final class StepRecord {
    private final int[] places;
    private final int[] controllers;
    private final int[] avoided;
    private final BigInteger[] written;
    private final BitSet failed = new BitSet();
    private final int[] decisions;
    /** In the order of slot and index. */
    private final long[] writes;
    /** Slots, with the complement standing for an input as it was read. */
    private final int[] reads;
    /** Where the operands of each instruction begin among the reads, and then those of its address. */
    private final int[] starts;

    StepRecord(StepRecorder recorder) {
        int size = recorder.events.size();
        places = new int[size];
        controllers = new int[size];
        avoided = new int[size];
        written = new BigInteger[size];
        starts = new int[2 * size + 1];
        IntStream.Builder slots = IntStream.builder();
        for (int index = 0; index < size; index++) {
            StepRecorder.Event event = recorder.events.get(index);
            places[index] = event.place;
            controllers[index] = event.controller;
            avoided[index] = event.avoided;
            written[index] = event.written;
            failed.set(index, event.failed);
            pack(event.operands, 2 * index, slots);
            pack(event.address, 2 * index + 1, slots);
        }
        reads = slots.build().toArray();
        decisions = recorder.decisions.stream().mapToInt(Integer::intValue).toArray();
        writes = recorder.writes.build().sorted().toArray();
    }

    private void pack(List<Operands.Read> group, int number, IntStream.Builder slots) {
        group.forEach(read -> slots.add(read.sampled() ? ~read.slot() : read.slot()));
        starts[number + 1] = starts[number] + group.size();
    }

    private List<Operands.Read> unpack(int number) {
        List<Operands.Read> group = new ArrayList<>();
        for (int i = starts[number]; i < starts[number + 1]; i++) {
            group.add(new Operands.Read(reads[i] < 0 ? ~reads[i] : reads[i], reads[i] < 0));
        }
        return group;
    }

    static long write(int slot, int index) {
        return (long) slot << Integer.SIZE | index;
    }

    int size() {
        return places.length;
    }

    int place(int index) {
        return places[index];
    }

    int controller(int index) {
        return controllers[index];
    }

    int avoided(int index) {
        return avoided[index];
    }

    BigInteger written(int index) {
        return written[index];
    }

    IntStream failures() {
        return failed.stream();
    }

    List<Operands.Read> operands(int index) {
        return unpack(2 * index);
    }

    List<Operands.Read> address(int index) {
        return unpack(2 * index + 1);
    }

    /** The branches and the writes to arrays between two instructions. */
    int[] decisionsBetween(int after, int before) {
        return Arrays.copyOfRange(
                decisions,
                rank(Arrays.binarySearch(decisions, after + 1)),
                rank(Arrays.binarySearch(decisions, before)));
    }

    /** The last instruction before this one that wrote the slot, or -1. */
    int lastWrite(int slot, int before) {
        int last = rank(Arrays.binarySearch(writes, write(slot, before))) - 1;
        return last >= 0 && writes[last] >> Integer.SIZE == slot ? (int) writes[last] : -1;
    }

    /** How many elements are less than the one that was searched for. */
    private static int rank(int found) {
        return found < 0 ? -found - 1 : found;
    }
}
