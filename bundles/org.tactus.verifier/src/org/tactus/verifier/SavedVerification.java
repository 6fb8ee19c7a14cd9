package org.tactus.verifier;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.BinaryResourceImpl;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tactus.model.SourceFile;
import org.tactus.model.result.Archive;
import org.tactus.model.result.ResultFactory;
import org.tactus.model.result.ResultPackage;
import org.tactus.verifier.deciding.Recollection;
import org.tactus.verifier.loading.Loader;

/**
 * A verification of a program that outlives the process, with the sources as they were.
 *
 * @param options of those that were saved, only the ones that shape the program are read back
 * @param verification one that is read back has its runs, but no state spaces and no evidence to recheck
 */
public record SavedVerification(List<SourceFile> files, Options options, Verification verification) {
    private static final int FORMAT_VERSION = 1;

    public void write(OutputStream out) throws IOException {
        Archive archive = ResultFactory.eINSTANCE.createArchive();
        archive.setFormatVersion(FORMAT_VERSION);
        for (SourceFile file : files) {
            archive.getFileNames().add(file.name());
            archive.getFileTexts().add(file.text());
        }
        options.unit().ifPresent(archive::setUnit);
        options.cycleTime().ifPresent(time -> archive.setCycleTime(time.toString()));
        archive.getSpecs().addAll(options.specs());
        archive.getInputs().addAll(options.inputs());
        archive.getUnknown().addAll(options.unknown());
        archive.setWideAccumulator(options.wideAccumulator());
        archive.setRestarts(options.restarts());
        archive.setReport(EcoreUtil.copy(verification.report()));
        Resource resource = new BinaryResourceImpl(URI.createURI("verification"));
        resource.getContents().add(archive);
        resource.save(out, Map.of());
    }

    /**
     * It compiles the sources again, but searches nothing.
     *
     * @throws IOException also if the bytes are damaged, or from a later release
     * @throws InputException if the sources no longer compile
     */
    public static SavedVerification read(InputStream in) throws IOException {
        Archive archive = archive(in);
        List<SourceFile> files = IntStream.range(0, archive.getFileNames().size())
                .mapToObj(i -> new SourceFile(
                        archive.getFileNames().get(i), archive.getFileTexts().get(i)))
                .toList();
        Options options = Options.DEFAULT
                .withSpecs(archive.getSpecs())
                .withInputs(archive.getInputs())
                .withUnknown(archive.getUnknown())
                .withRestarts(archive.isRestarts())
                .withAccumulator(archive.isWideAccumulator() ? "wide" : "typed");
        options = archive.getUnit() == null ? options : options.withUnit(archive.getUnit());
        options = archive.getCycleTime() == null ? options : options.withCycleTime(archive.getCycleTime());
        return new SavedVerification(
                files, options, new Recollection(Loader.load(files, options), archive.getReport()));
    }

    private static Archive archive(InputStream in) throws IOException {
        ResultPackage.eINSTANCE.eClass(); // registers the model
        Resource resource = new BinaryResourceImpl(URI.createURI("verification"));
        new ResourceSetImpl().getResources().add(resource);
        try {
            resource.load(in, Map.of());
        } catch (RuntimeException e) {
            throw new IOException("the saved verification is damaged, or from a later release", e);
        }
        if (resource.getContents().size() != 1
                || !(resource.getContents().get(0) instanceof Archive archive)
                || archive.getFormatVersion() != FORMAT_VERSION) {
            throw new IOException("this is no saved verification of format version " + FORMAT_VERSION);
        }
        return archive;
    }
}
