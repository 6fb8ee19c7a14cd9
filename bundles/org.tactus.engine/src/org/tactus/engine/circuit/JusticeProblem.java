package org.tactus.engine.circuit;

/**
 * Asks for a <em>fair</em> run: an infinite one that keeps all constraints in every frame, and on which each justice
 * literal is true infinitely often. With no justice literal, any infinite run is fair. Literals may read the inputs.
 */
public record JusticeProblem(Circuit circuit, int[] constraints, int[] justice) {}
