package org.tactus.verifier;

import java.util.Optional;

/** The verification of an AIGER file, with its evidence in the formats of the Hardware Model Checking Competition. */
public interface CircuitVerification extends Verification {
    /** One witness of AIGER 1.9 for each property. */
    String witnesses();

    /** A Certifaiger circuit, if every bad state is proved unreachable by an invariant. k-induction gives none. */
    Optional<byte[]> certificate(boolean binary);
}
