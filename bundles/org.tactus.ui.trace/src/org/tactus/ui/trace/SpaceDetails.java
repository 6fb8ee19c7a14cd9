package org.tactus.ui.trace;

import java.util.Optional;
import org.eclipse.ui.IWorkbenchPage;
import org.tactus.graph.space.Explorer;
import org.tactus.graph.space.Remark;
import org.tactus.graph.space.SpaceGraph;
import org.tactus.graph.space.SpaceGraph.Part;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;
import org.tactus.ui.editor.sources.SourceEditors;
import org.tactus.ui.editor.support.Palette;

/** Writes the details of a state space, with a link to the source for each guard. */
record SpaceDetails(IWorkbenchPage page, Choice choice, Explorer explorer) {
    private static final int LONGEST_GUARD = 40;

    Prose of(SpaceGraph graph, Optional<Part> selected) {
        Prose prose = new Prose();
        selected.ifPresent(part -> part.details().forEach(remark -> write(prose, remark)));
        prose.line();
        graph.about().forEach(remark -> write(prose, remark));
        return prose.line()
                .strong("Keys", Palette.INK)
                .line()
                .colored("Left and Right select. Enter grows a state, or follows an arrow.", Palette.MUTED)
                .colored(graph.finding().isPresent() ? " Up and Down step through the run." : "", Palette.MUTED);
    }

    private void write(Prose prose, Remark remark) {
        prose.line();
        switch (remark.kind()) {
            case HEADING -> prose.strong(remark.text(), Palette.INK);
            case CODE -> prose.code(remark.text());
            case PLAIN -> prose.plain(remark.text());
            case ASIDE -> prose.colored(remark.text(), Palette.MUTED);
        }
        remark.guard().ifPresent(guard -> explorer.source(guard).ifPresent(source -> link(prose, source, guard)));
    }

    private void link(Prose prose, SourceFile source, Span guard) {
        String code = source.text().substring(guard.offset(), guard.end()).replaceAll("\\s+", " ");
        prose.colored(": ", Palette.MUTED)
                .link(guard.brief(), () -> SourceEditors.select(page, choice.folder(), source, guard))
                .plain(" ")
                .code(code.length() > LONGEST_GUARD ? code.substring(0, LONGEST_GUARD) + "…" : code);
    }
}
