<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.core.contenttype.contentTypes">
    <content-type id="org.tactus.ui.editor.source" name="Tactus Source" base-type="org.eclipse.core.runtime.text"/>
    <content-type id="org.tactus.ui.editor.program" name="IEC 61131-3 Program" base-type="org.tactus.ui.editor.source"
        file-extensions="il,st"/>
    <content-type id="org.tactus.ui.editor.module" name="Quartz Module" base-type="org.tactus.ui.editor.source"
        file-extensions="qrz"/>
    <content-type id="org.tactus.ui.editor.model" name="SMV Model" base-type="org.tactus.ui.editor.source"
        file-extensions="smv"/>
    <content-type id="org.tactus.ui.editor.requirements" name="Requirements" base-type="org.tactus.ui.editor.source"
        file-extensions="req"/>
  </extension>
  <extension point="org.eclipse.ui.editors">
    <editorContentTypeBinding contentTypeId="org.tactus.ui.editor.source"
        editorId="org.eclipse.ui.genericeditor.GenericEditor"/>
  </extension>
  <extension point="org.eclipse.ui.editors.documentProviders">
    <provider id="org.tactus.ui.editor.readOnly" inputTypes="org.tactus.ui.editor.sources.ReadOnlySource"
        class="org.tactus.ui.editor.sources.ReadOnlyDocuments"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.icons">
    <icon contentType="org.tactus.ui.editor.program" icon="icons/program.svg"/>
    <icon contentType="org.tactus.ui.editor.module" icon="icons/module.svg"/>
    <icon contentType="org.tactus.ui.editor.model" icon="icons/module.svg"/>
    <icon contentType="org.tactus.ui.editor.requirements" icon="icons/requirements.svg"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.presentationReconcilers">
    <presentationReconciler contentType="org.tactus.ui.editor.source" class="org.tactus.ui.editor.Highlighter"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.foldingReconcilers">
    <foldingReconciler contentType="org.tactus.ui.editor.source" class="org.tactus.ui.editor.Folding"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.highlightReconcilers">
    <highlightReconciler contentType="org.tactus.ui.editor.source" class="org.tactus.ui.editor.OccurrenceMarks"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.hoverProviders">
    <hoverProvider id="org.tactus.ui.editor.hover" contentType="org.tactus.ui.editor.source"
        class="org.tactus.ui.editor.Hover"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.characterPairMatchers">
    <provider contentType="org.tactus.ui.editor.source" class="org.tactus.ui.editor.Brackets"/>
  </extension>
  <extension point="org.eclipse.ui.genericeditor.contentAssistProcessors">
    <contentAssistProcessor contentType="org.tactus.ui.editor.source" class="org.tactus.ui.editor.Completion"/>
  </extension>
  <extension point="org.eclipse.ui.workbench.texteditor.hyperlinkDetectors">
    <hyperlinkDetector id="org.tactus.ui.editor.declarations" name="Tactus Declarations"
        targetId="org.eclipse.ui.genericeditor.GenericEditor" class="org.tactus.ui.editor.Declarations"/>
  </extension>
  <extension point="org.eclipse.core.runtime.adapters">
    <factory adaptableType="org.eclipse.ui.texteditor.ITextEditor" class="org.tactus.ui.editor.OutlineFactory">
      <adapter type="org.eclipse.ui.views.contentoutline.IContentOutlinePage"/>
    </factory>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.tactus.ui.editor.toggleComment" name="Toggle Comment" categoryId="org.eclipse.ui.category.edit"
        defaultHandler="org.tactus.ui.editor.ToggleComment"/>
    <command id="org.tactus.ui.editor.format" name="Format" categoryId="org.eclipse.ui.category.edit"/>
    <command id="org.tactus.ui.editor.rename" name="Rename" categoryId="org.eclipse.ui.category.edit"/>
  </extension>
  <extension point="org.eclipse.ui.handlers">
    <handler commandId="org.tactus.ui.editor.format" class="org.tactus.ui.editor.Format">
      <activeWhen><reference definitionId="org.eclipse.ui.genericeditor.GenericEditor.active"/></activeWhen>
    </handler>
    <handler commandId="org.tactus.ui.editor.rename" class="org.tactus.ui.editor.RenameName">
      <activeWhen><reference definitionId="org.eclipse.ui.genericeditor.GenericEditor.active"/></activeWhen>
    </handler>
    <handler commandId="org.eclipse.ui.genericeditor.findReferences" class="org.tactus.ui.editor.FindReferences">
      <activeWhen><reference definitionId="org.eclipse.ui.genericeditor.GenericEditor.active"/></activeWhen>
    </handler>
  </extension>
  <extension point="org.eclipse.ui.views">
    <view id="org.tactus.ui.editor.references" name="References" icon="icons/references.svg"
        class="org.tactus.ui.editor.ReferencesView"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerResolution">
    <markerResolutionGenerator markerType="org.tactus.ui.editor.problem" class="org.tactus.ui.editor.QuickFixes"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+F" commandId="org.tactus.ui.editor.format" contextId="org.eclipse.ui.textEditorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+M3+R" commandId="org.tactus.ui.editor.rename" contextId="org.eclipse.ui.textEditorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+/" commandId="org.tactus.ui.editor.toggleComment" contextId="org.eclipse.ui.textEditorScope"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
  <extension id="problem" name="Tactus Problem" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>
  <extension id="finding" name="Tactus Finding" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.core.resources.problemmarker"/>
    <super type="org.eclipse.core.resources.textmarker"/>
  </extension>

  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="org.tactus.verification" name="Verification" allowPrototypes="false"/>
  </extension>

  <extension point="org.eclipse.ui.themes">
    <themeElementCategory id="org.tactus.ui" label="Tactus"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.keyword" label="Keyword" value="127,0,85"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.operator" label="Operator" value="0,70,170"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.type" label="Type" value="0,112,120"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.literal" label="Literal" value="160,75,0"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.label" label="Label" value="110,60,180"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.comment" label="Comment" value="63,120,85"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.dead" label="Dead code" value="150,154,160"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.holds" label="Verdict: holds" value="22,120,55"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.violated" label="Verdict: violated" value="200,30,40"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.bounded" label="Verdict: bounded, and warnings" value="160,95,0"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.muted" label="Verdict: unknown, and side notes" value="100,106,115"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.idle" label="An input that does not matter" value="178,183,190"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.accent" label="Time cursor and links" value="20,100,210"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.change" label="Background of a changed value" value="255,240,185"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.resumed" label="A pause that is resumed" value="10,125,70"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.fired" label="An action that fires" value="190,120,0"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.reached" label="A pause that is reached" value="125,60,200"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.paper" label="Background of graphs and reports" value="255,255,255"/>
    <colorDefinition categoryId="org.tactus.ui" id="org.tactus.ui.ink" label="Text in graphs and reports" value="30,34,40"/>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <stylesheet uri="css/dark.css">
      <themeid refid="org.eclipse.e4.ui.css.theme.e4_dark"/>
    </stylesheet>
  </extension>
</plugin>
