package org.tactus.generator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.mwe.utils.ProjectMapping;
import org.eclipse.emf.mwe.utils.StandaloneSetup;
import org.eclipse.emf.mwe2.ecore.EcoreGenerator;
import org.eclipse.emf.mwe2.runtime.workflow.IWorkflowComponent;
import org.eclipse.emf.mwe2.runtime.workflow.Workflow;
import org.eclipse.emf.mwe2.runtime.workflow.WorkflowContextImpl;

/** Runs the EMF and Xtext generators for each bundle whose output is older than its input. */
public final class Generate {
    private static final String MODEL = "org.tactus.model";
    private static final List<Grammar> GRAMMARS = List.of(
            new Grammar("org.tactus.iec", "Iec", "il", true),
            new Grammar("org.tactus.quartz", "Quartz", "qrz", false),
            new Grammar("org.tactus.smv", "Smv", "smv", false),
            new Grammar("org.tactus.requirements", "Requirements", "req", false));

    private Generate() {}

    /** Takes the bundles folder. */
    public static void main(String[] args) throws IOException {
        Path bundles = Path.of(args[0]).toAbsolutePath();
        run(model(), bundles.resolve(MODEL), "model");
        for (Grammar grammar : GRAMMARS) {
            run(grammar.generator(bundles), bundles.resolve(grammar.bundle()), grammar.file());
        }
    }

    private static EcoreGenerator model() {
        EcoreGenerator generator = new EcoreGenerator();
        generator.setGenModel("platform:/resource/" + MODEL + "/model/tactus.genmodel");
        generator.addSrcPath("platform:/resource/" + MODEL + "/src");
        generator.setLineDelimiter("\n");
        return generator;
    }

    private static void run(IWorkflowComponent generator, Path bundle, String input) throws IOException {
        Path stamp = bundle.resolve("src-gen/.generated");
        Path ownSources = bundle.resolve("../../releng/org.tactus.generator/src");
        if (stamp.toFile().lastModified() > Math.max(lastChange(bundle.resolve(input)), lastChange(ownSources))) {
            return;
        }
        empty(bundle.resolve("src-gen"));
        ProjectMapping mapping = new ProjectMapping();
        mapping.setProjectName(bundle.getFileName().toString());
        mapping.setPath(bundle.toString());
        new StandaloneSetup().addProjectMapping(mapping);
        Workflow workflow = new Workflow();
        workflow.addComponent(generator);
        workflow.run(new WorkflowContextImpl());
        Files.createFile(stamp);
    }

    private static long lastChange(Path fileOrFolder) throws IOException {
        try (Stream<Path> paths = Files.walk(fileOrFolder)) {
            return paths.mapToLong(path -> path.toFile().lastModified()).max().orElseThrow();
        }
    }

    private static void empty(Path folder) throws IOException {
        if (Files.exists(folder)) {
            try (Stream<Path> paths = Files.walk(folder)) {
                for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
                    Files.delete(path);
                }
            }
        }
        Files.createDirectories(folder);
    }
}
