package org.tactus.cli;

import org.tactus.verifier.Options;
import picocli.CommandLine.Option;

/** Adds the built-in checks, which simulating and verifying share. */
final class RunOptions extends SurroundingOptions {
    @Option(
            names = "--checks",
            paramLabel = "LIST",
            description =
                    "Built-in checks: default, all, none, or some of division, bounds, range, finite, termination, lost-update, inconsistent-read, shared-output, overflow, dead-code, assertion, and for Quartz conflict, causality, instantaneous. All but overflow and dead-code are on by default.")
    private String checks = "default";

    @Override
    Options applyTo(Options options) {
        return super.applyTo(options).withChecks(checks);
    }
}
