package org.tactus.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

/** The script is made from the commands themselves, so it cannot fall behind them. */
@Command(name = "completion", description = "Prints the completion for bash and zsh. Use: source <(tactus completion)")
final class CompletionCommand implements Runnable {
    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public void run() {
        command.commandLine().getOut().print(AutoComplete.bash("tactus", Main.withCommandsFor()));
    }
}
