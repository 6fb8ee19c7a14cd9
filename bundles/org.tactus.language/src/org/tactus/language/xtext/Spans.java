package org.tactus.language.xtext;

import java.util.List;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.util.ITextRegion;
import org.tactus.model.SourceFile;
import org.tactus.model.Span;

/** Where the nodes of a tree from {@link Syntax#parse} stand, without the blanks and comments around them. */
public final class Spans {
    private static final class SourceResource extends ResourceImpl {
        private final SourceFile file;

        SourceResource(SourceFile file) {
            super(URI.createURI(URI.encodeSegment(file.name(), false)));
            this.file = file;
        }
    }

    private Spans() {}

    static void attach(EObject tree, SourceFile file) {
        new SourceResource(file).getContents().add(tree);
    }

    public static SourceFile file(EObject node) {
        return ((SourceResource) node.eResource()).file;
    }

    public static Span of(EObject node) {
        return span(node, NodeModelUtils.getNode(node));
    }

    /** The text of the feature's first value, or of the whole node if the feature is not set. */
    public static Span of(EObject node, EStructuralFeature feature) {
        List<INode> values = NodeModelUtils.findNodesForFeature(node, feature);
        return values.isEmpty() ? of(node) : span(node, values.get(0));
    }

    /** From the start of one node to the end of another. */
    public static Span between(EObject first, EObject last) {
        int offset = NodeModelUtils.getNode(first).getOffset();
        return file(first).span(offset, NodeModelUtils.getNode(last).getEndOffset() - offset);
    }

    /** The node as the user wrote it. */
    public static String text(EObject node) {
        return text(node, Integer.MAX_VALUE);
    }

    /** The same with single blanks, on one line. */
    public static String oneLine(EObject node) {
        return text(node).replaceAll("\\s+", " ");
    }

    /** Its first characters, at most so many. */
    public static String text(EObject node, int most) {
        ITextRegion region = NodeModelUtils.getNode(node).getTextRegion();
        return file(node).text().substring(region.getOffset(), region.getOffset() + Math.min(most, region.getLength()));
    }

    private static Span span(EObject node, INode text) {
        ITextRegion region = text.getTextRegion();
        return file(node).span(region.getOffset(), region.getLength());
    }
}
