<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application><run class="org.tactus.ui.product.Application"/></application>
  </extension>
  <extension id="tactus" point="org.eclipse.core.runtime.products">
    <product name="Tactus" application="org.tactus.ui.product.application">
      <property name="appName" value="Tactus"/>
      <property name="aboutText" value="Tactus proves PLC programs, Quartz modules and SMV models right, or shows why they are wrong.&#10;&#10;Under the Eclipse Public License 2.0. Installation Details lists the version of each part."/>
      <property name="aboutImage" value="icons/tactus.svg"/>
      <property name="windowImages" value="icons/tactus.svg"/>
      <property name="preferenceCustomization" value="plugin_customization.ini"/>
      <property name="cssTheme" value="org.eclipse.e4.ui.css.theme.e4_default"/>
      <property name="applicationCSSResources" value="platform:/plugin/org.eclipse.ui.themes/images/"/>
    </product>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.tactus.ui.product.perspective" name="Overview" icon="icons/tactus.svg"
        class="org.tactus.ui.product.Perspective"/>
    <perspective id="org.tactus.ui.product.debugPerspective" name="Debugger"
        icon="platform:/plugin/org.tactus.ui.debug/icons/debug.svg" class="org.tactus.ui.product.DebugPerspective"/>
  </extension>

  <extension point="org.eclipse.ui.views">
    <view id="org.tactus.ui.product.files" name="Files" icon="icons/files.svg" class="org.tactus.ui.product.FilesView"/>
    <view id="org.tactus.ui.product.welcome" name="Welcome" icon="icons/welcome.svg" class="org.tactus.ui.product.WelcomeView"/>
    <view id="org.tactus.ui.product.problems" name="Problems" class="org.tactus.ui.product.ProblemsView"
        icon="platform:/plugin/org.eclipse.ui.ide/icons/full/eview16/problems_view.svg"/>
  </extension>
  <extension point="org.eclipse.ui.ide.markerSupport">
    <markerContentGenerator id="org.tactus.ui.product.problems" name="Problems">
      <markerTypeReference id="org.eclipse.core.resources.problemmarker"/>
      <markerFieldReference id="org.eclipse.ui.ide.severityAndDescriptionField"/>
      <markerFieldReference id="org.eclipse.ui.ide.resourceField"/>
      <markerFieldReference id="org.eclipse.ui.ide.locationField"/>
    </markerContentGenerator>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <command id="org.tactus.ui.product.new" name="New File..." categoryId="org.eclipse.ui.category.file"
        defaultHandler="org.tactus.ui.product.NewWizard$Open">
      <commandParameter id="kind" name="Kind"/>
    </command>
    <command id="org.tactus.ui.product.manual" name="Manual" categoryId="org.eclipse.ui.category.help"
        defaultHandler="org.tactus.ui.product.help.ManualWindow$Open"/>
    <command id="org.tactus.ui.product.openFile" name="Open File" categoryId="org.eclipse.ui.category.file"
        defaultHandler="org.tactus.ui.product.FileHandlers$OpenFile"/>
    <command id="org.tactus.ui.product.import" name="Import XML..." description="Turn PLCopen XML or TwinCAT files into text"
        defaultHandler="org.tactus.ui.product.ImportWizard$Open"/>
    <command id="org.tactus.ui.product.openFolder" name="Open Folder" categoryId="org.eclipse.ui.category.file"
        defaultHandler="org.tactus.ui.product.FileHandlers$OpenFolder"/>
    <command id="org.tactus.ui.product.closeFolder" name="Close Folder" categoryId="org.eclipse.ui.category.file"
        defaultHandler="org.tactus.ui.product.FileHandlers$CloseFolder"/>
  </extension>

  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+N" commandId="org.tactus.ui.product.new" contextId="org.tactus.ui.debug.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+O" commandId="org.tactus.ui.product.openFile" contextId="org.tactus.ui.debug.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F1" commandId="org.tactus.ui.product.manual" contextId="org.tactus.ui.debug.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <!-- A key without a command takes the platform's binding away. -->
    <key sequence="F5" contextId="org.eclipse.debug.ui.debugging" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F6" contextId="org.eclipse.debug.ui.debugging" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F7" contextId="org.eclipse.debug.ui.debugging" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F8" contextId="org.eclipse.debug.ui.debugging" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+R" contextId="org.eclipse.debug.ui.debugging" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F5" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F2" schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu">
      <menu id="org.tactus.ui.product.fileMenu" label="File" mnemonic="F">
        <menu id="org.tactus.ui.product.newMenu" label="New" mnemonic="N">
          <command commandId="org.tactus.ui.product.new" label="Project..." mnemonic="P">
            <parameter name="kind" value="project"/>
          </command>
          <separator name="files" visible="true"/>
          <command commandId="org.tactus.ui.product.new" label="Instruction List Program..." mnemonic="I">
            <parameter name="kind" value="INSTRUCTION_LIST"/>
          </command>
          <command commandId="org.tactus.ui.product.new" label="Structured Text Program..." mnemonic="S">
            <parameter name="kind" value="STRUCTURED_TEXT"/>
          </command>
          <command commandId="org.tactus.ui.product.new" label="Quartz Module..." mnemonic="Q">
            <parameter name="kind" value="QUARTZ"/>
          </command>
          <command commandId="org.tactus.ui.product.new" label="SMV Model..." mnemonic="M">
            <parameter name="kind" value="SMV"/>
          </command>
          <command commandId="org.tactus.ui.product.new" label="Requirements..." mnemonic="R">
            <parameter name="kind" value="REQUIREMENTS"/>
          </command>
        </menu>
        <command commandId="org.tactus.ui.product.openFile" label="Open File..." mnemonic="O"/>
        <command commandId="org.tactus.ui.product.openFolder" label="Open Folder..." mnemonic="F"/>
        <command commandId="org.tactus.ui.product.import" mnemonic="I"/>
        <separator name="save" visible="true"/>
        <command commandId="org.eclipse.ui.file.save" mnemonic="S"/>
        <command commandId="org.eclipse.ui.file.saveAll" mnemonic="A"/>
        <command commandId="org.eclipse.ui.file.close" mnemonic="C"/>
        <separator name="export" visible="true"/>
        <command commandId="org.tactus.ui.verification.report" mnemonic="t"/>
        <command commandId="org.tactus.ui.verification.save" mnemonic="R"/>
        <command commandId="org.tactus.ui.trace.savePicture" mnemonic="P"/>
        <command commandId="org.tactus.ui.verification.export" mnemonic="E"/>
        <separator name="exit" visible="true"/>
        <command commandId="org.eclipse.ui.file.exit" mnemonic="x"/>
      </menu>
      <menu id="org.tactus.ui.product.editMenu" label="Edit" mnemonic="E">
        <command commandId="org.eclipse.ui.edit.undo" mnemonic="U"/>
        <command commandId="org.eclipse.ui.edit.redo" mnemonic="R"/>
        <separator name="clipboard" visible="true"/>
        <command commandId="org.eclipse.ui.edit.cut" mnemonic="t"/>
        <command commandId="org.eclipse.ui.edit.copy" mnemonic="C"/>
        <command commandId="org.eclipse.ui.edit.paste" mnemonic="P"/>
        <command commandId="org.eclipse.ui.edit.selectAll" mnemonic="A"/>
        <separator name="find" visible="true"/>
        <command commandId="org.eclipse.ui.edit.findReplace" label="Find and Replace..." mnemonic="F"/>
        <command commandId="org.eclipse.ui.edit.text.contentAssist.proposals" label="Complete" mnemonic="m"/>
        <command commandId="org.eclipse.jdt.ui.edit.text.java.correction.assist.proposals" label="Quick Fix" mnemonic="Q"/>
        <separator name="source" visible="true"/>
        <command commandId="org.tactus.ui.editor.rename" label="Rename..." mnemonic="n"/>
        <command commandId="org.tactus.ui.editor.format" mnemonic="o"/>
        <command commandId="org.tactus.ui.editor.toggleComment" mnemonic="g"/>
        <separator name="folding" visible="true"/>
        <command commandId="org.eclipse.ui.edit.text.folding.collapse_all" label="Fold All" mnemonic="l"/>
        <command commandId="org.eclipse.ui.edit.text.folding.expand_all" label="Unfold All" mnemonic="d"/>
      </menu>
      <menu id="org.tactus.ui.product.navigateMenu" label="Navigate" mnemonic="N">
        <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Go to Declaration" mnemonic="D"/>
        <command commandId="org.eclipse.ui.genericeditor.findReferences" label="Find References" mnemonic="R"/>
        <command commandId="org.eclipse.ui.genericeditor.gotoMatchingBracket" label="Go to Matching Bracket" mnemonic="M"/>
        <command commandId="org.eclipse.ui.edit.text.goto.line" label="Go to Line..." mnemonic="L"/>
        <command commandId="org.eclipse.ui.navigate.openResource" label="Go to File..." mnemonic="F"/>
        <separator name="history" visible="true"/>
        <command commandId="org.eclipse.ui.navigate.backwardHistory" label="Back" mnemonic="B"/>
        <command commandId="org.eclipse.ui.navigate.forwardHistory" label="Forward" mnemonic="o"/>
      </menu>
      <menu id="org.tactus.ui.debug.verifyMenu" label="Verify" mnemonic="V"/>
      <menu id="org.tactus.ui.product.windowMenu" label="Window" mnemonic="W">
        <command commandId="org.eclipse.ui.views.showView" label="Files" mnemonic="F">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.product.files"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Outline" mnemonic="u">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.ui.views.ContentOutline"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Problems" mnemonic="b">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.product.problems"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Results" mnemonic="s">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.verification.results"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Simulator" mnemonic="i">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.verification.simulator"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Why" mnemonic="y">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.trace.why"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Graph" mnemonic="G">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.trace.graph"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Table" mnemonic="T">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.trace.table"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Waveform" mnemonic="W">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.trace.wave"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Flow" mnemonic="o">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.trace.flow"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="States" mnemonic="a">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.trace.space"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Micro Steps" mnemonic="M">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.trace.microSteps"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Error Log" mnemonic="L">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.pde.runtime.LogView"/>
        </command>
        <separator name="debugger" visible="true"/>
        <command commandId="org.eclipse.ui.views.showView" label="Debug">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.debug.ui.DebugView"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Variables">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.debug.ui.VariableView"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Expressions">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.debug.ui.ExpressionView"/>
        </command>
        <command commandId="org.eclipse.ui.views.showView" label="Breakpoints">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.eclipse.debug.ui.BreakpointView"/>
        </command>
        <separator name="layout" visible="true"/>
        <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Overview Layout">
          <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.tactus.ui.product.perspective"/>
        </command>
        <command commandId="org.eclipse.ui.perspectives.showPerspective" label="Debugger Layout">
          <parameter name="org.eclipse.ui.perspectives.showPerspective.perspectiveId" value="org.tactus.ui.product.debugPerspective"/>
        </command>
        <command commandId="org.eclipse.ui.window.resetPerspective" label="Reset Layout..." mnemonic="R"/>
        <command commandId="org.eclipse.ui.window.preferences" label="Preferences..." mnemonic="P"/>
      </menu>
      <menu id="org.tactus.ui.product.helpMenu" label="Help" mnemonic="H">
        <command commandId="org.tactus.ui.product.manual" mnemonic="M"/>
        <command commandId="org.eclipse.ui.views.showView" label="Welcome" mnemonic="W">
          <parameter name="org.eclipse.ui.views.showView.viewId" value="org.tactus.ui.product.welcome"/>
        </command>
        <command commandId="org.eclipse.ui.window.showKeyAssist" label="Keys" mnemonic="K"/>
        <command commandId="org.eclipse.ui.help.aboutAction" label="About Tactus" mnemonic="A"/>
      </menu>
    </menuContribution>

    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar">
      <toolbar id="org.tactus.ui.debug.verifyTools"/>
      <toolbar id="org.tactus.ui.debug.steppingTools"/>
    </menuContribution>

    <menuContribution locationURI="popup:#TextEditorContext?before=group.undo">
      <command commandId="org.tactus.ui.verification.verify"/>
      <command commandId="org.tactus.ui.trace.why"/>
      <command commandId="org.eclipse.ui.edit.text.open.hyperlink" label="Go to Declaration"/>
      <command commandId="org.tactus.ui.editor.rename" label="Rename..."/>
      <command commandId="org.tactus.ui.editor.format"/>
    </menuContribution>
  </extension>

  <!-- The Debug view switches on an action set, whose menu is empty here. -->
  <extension point="org.eclipse.ui.perspectiveExtensions">
    <perspectiveExtension targetID="*"><hiddenMenuItem id="org.eclipse.ui.run"/></perspectiveExtension>
  </extension>

  <!-- An activity that is never enabled hides what the platform offers and Tactus has no use for. -->
  <extension point="org.eclipse.ui.activities">
    <activity id="org.tactus.ui.product.unused" name="Unused Parts of the Platform">
      <enabledWhen><not><and/></not></enabledWhen>
    </activity>
    <activityPatternBinding activityId="org.tactus.ui.product.unused" pattern="org\.eclipse\.(team\.ui|compare)/.*"/>
    <activityPatternBinding activityId="org.tactus.ui.product.unused"
        pattern="org\.eclipse\.ui\..*/.*preferencePages\.(Startup|General|Globalization|Perspectives|FileEditors|LargeFile|Decorators|BuildOrder|LinkedResources|ContentTypes|Spelling|LinkedMode|Hyperlink)(?!TextEditor).*"/>
    <activityPatternBinding activityId="org.tactus.ui.product.unused"
        pattern="org\.eclipse\.ui\.genericeditor/.*\.togglehighlight"/>
    <activityPatternBinding activityId="org.tactus.ui.product.unused"
        pattern="org\.eclipse\.ui\.workbench\.texteditor/.*\.toggle.*"/>
    <activityPatternBinding activityId="org.tactus.ui.product.unused" pattern="org\.eclipse\.ui\.console/.*"/>
    <activityPatternBinding activityId="org.tactus.ui.product.unused" pattern="org\.eclipse\.debug\.core/.*GroupLaunch.*"/>
    <activityPatternBinding activityId="org.tactus.ui.product.unused"
        pattern="org\.eclipse\.debug\.ui/(?!.*\.((Debug|Variable|Expression|Breakpoint)View|.*Watch(Expression|Command)|(Access|Modification)Toggle|copyVariablesToClipboard|remove(All)?Expressions?Action|RemoveAllBreakpoints|(En|Dis)ableBreakpoint|toolbar\.remove(All)?)$).*"/>
  </extension>
</plugin>
