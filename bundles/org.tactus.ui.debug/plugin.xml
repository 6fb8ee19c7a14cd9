<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.debug.core.launchConfigurationTypes">
    <launchConfigurationType id="org.tactus.ui.debug.run" name="Tactus" public="false"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTypeImages">
    <launchConfigurationTypeImage id="org.tactus.ui.debug.runImage" configTypeID="org.tactus.ui.debug.run"
        icon="icons/debug.svg"/>
    <launchConfigurationTypeImage id="org.tactus.ui.debug.verificationImage" configTypeID="org.tactus.verification"
        icon="platform:/plugin/org.tactus.ui.verification/icons/verify.svg"/>
  </extension>
  <extension point="org.eclipse.debug.core.launchDelegates">
    <launchDelegate id="org.tactus.ui.debug.launcher" type="org.tactus.verification" modes="run"
        delegate="org.tactus.ui.debug.Launcher"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchConfigurationTabGroups">
    <launchConfigurationTabGroup id="org.tactus.ui.debug.tabs" type="org.tactus.verification"
        class="org.tactus.ui.debug.LaunchTabs" description="Verify a program with options of its own"/>
  </extension>
  <extension point="org.eclipse.debug.ui.launchShortcuts">
    <shortcut id="org.tactus.ui.debug.shortcut" label="Counterexample" modes="debug" icon="icons/debug.svg"
        class="org.tactus.ui.debug.DebugShortcut"/>
  </extension>
  <extension point="org.eclipse.debug.ui.debugModelPresentations">
    <debugModelPresentation id="org.tactus.ui.debug" class="org.tactus.ui.debug.Presentation"/>
  </extension>
  <extension point="org.eclipse.debug.core.watchExpressionDelegates">
    <watchExpressionDelegate debugModel="org.tactus.ui.debug" delegateClass="org.tactus.ui.debug.Watches"/>
  </extension>

  <extension id="breakpoint" name="Tactus Breakpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.debug.core.lineBreakpointMarker"/>
    <persistent value="true"/>
  </extension>
  <extension id="watchpoint" name="Tactus Watchpoint" point="org.eclipse.core.resources.markers">
    <super type="org.eclipse.debug.core.breakpointMarker"/>
    <persistent value="true"/>
  </extension>
  <extension point="org.eclipse.debug.core.breakpoints">
    <breakpoint id="org.tactus.ui.debug.breakpoint" name="Breakpoints" markerType="org.tactus.ui.debug.breakpoint"
        class="org.tactus.ui.debug.SourceBreakpoint"/>
    <breakpoint id="org.tactus.ui.debug.watchpoint" name="Watchpoints" markerType="org.tactus.ui.debug.watchpoint"
        class="org.tactus.ui.debug.VariableWatchpoint"/>
  </extension>
  <extension point="org.eclipse.ui.editorActions">
    <editorContribution id="org.tactus.ui.debug.ruler" targetID="org.eclipse.ui.genericeditor.GenericEditor">
      <action id="org.tactus.ui.debug.rulerClick" actionID="RulerDoubleClick" label="Toggle Breakpoint"
          class="org.tactus.ui.debug.RulerClick"/>
    </editorContribution>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.tactus.ui.debug.commands" name="Debugger"/>
    <!-- The platform handles the command that is named after a launch shortcut and its mode. -->
    <command id="org.tactus.ui.debug.shortcut.debug" name="Debug" categoryId="org.tactus.ui.debug.commands"
        description="Verify a program and debug its counterexample"/>
    <command id="org.tactus.ui.debug.configure" name="Launch Configurations" categoryId="org.tactus.ui.debug.commands"
        defaultHandler="org.tactus.ui.debug.Launcher$Configure"/>
    <command id="org.tactus.ui.debug.toggle" name="Toggle Breakpoint" categoryId="org.tactus.ui.debug.commands"
        defaultHandler="org.tactus.ui.debug.BreakpointHandlers$Toggle"/>
    <command id="org.tactus.ui.debug.condition" name="Breakpoint Condition" categoryId="org.tactus.ui.debug.commands"
        defaultHandler="org.tactus.ui.debug.BreakpointHandlers$Condition"/>
    <command id="org.tactus.ui.debug.cancel" name="Cancel the Search for a Breakpoint"
        categoryId="org.tactus.ui.debug.commands" defaultHandler="org.tactus.ui.debug.Resumption$Cancel"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tactus.ui.debug.shortcut.debug" icon="icons/debug.svg"/>
    <image commandId="org.tactus.ui.debug.toggle" icon="icons/breakpoint.svg"/>
    <image commandId="org.tactus.ui.debug.condition" icon="icons/conditional.svg"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.tactus.ui.debug.window" name="In Tactus" parentId="org.eclipse.ui.contexts.window"/>
    <context id="org.tactus.ui.debug.searching" name="Searching for a Breakpoint"
        parentId="org.eclipse.ui.contexts.window"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <!-- The platform's debugger binds these keys in the window's context, so ours lie in one below that. -->
    <key sequence="M1+F11" commandId="org.tactus.ui.verification.verify" contextId="org.tactus.ui.debug.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F11" commandId="org.tactus.ui.verification.simulate" contextId="org.tactus.ui.debug.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F11" commandId="org.tactus.ui.debug.shortcut.debug" contextId="org.tactus.ui.debug.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+B" commandId="org.tactus.ui.debug.toggle" contextId="org.tactus.ui.debug.window"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="ESC" commandId="org.tactus.ui.debug.cancel" contextId="org.tactus.ui.debug.searching"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.core.expressions.definitions">
    <definition id="org.tactus.ui.debug.inTactus">
      <with variable="activeContexts"><iterate operator="or"><equals value="org.tactus.ui.debug.window"/></iterate></with>
    </definition>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <!-- The product, or the guest in another Eclipse, gives this menu and these tool bars their places. -->
    <menuContribution locationURI="menu:org.tactus.ui.debug.verifyMenu">
      <command commandId="org.tactus.ui.verification.verify" mnemonic="V"/>
      <command commandId="org.tactus.ui.debug.shortcut.debug" mnemonic="D"/>
      <command commandId="org.tactus.ui.verification.plant" mnemonic="n"/>
      <command commandId="org.tactus.ui.verification.compare" mnemonic="p"/>
      <separator name="simulating" visible="true"/>
      <command commandId="org.tactus.ui.verification.simulate" mnemonic="m"/>
      <command commandId="org.tactus.ui.verification.fork" mnemonic="F"/>
      <command commandId="org.tactus.ui.verification.replay" mnemonic="R"/>
      <command commandId="org.tactus.ui.trace.why" mnemonic="W"/>
      <separator name="forwards" visible="true"/>
      <command commandId="org.tactus.ui.trace.into"/>
      <command commandId="org.tactus.ui.trace.over"/>
      <command commandId="org.tactus.ui.trace.out"/>
      <command commandId="org.tactus.ui.trace.nextStep"/>
      <command commandId="org.tactus.ui.trace.toViolation"/>
      <separator name="backwards" visible="true"/>
      <command commandId="org.tactus.ui.trace.backInto"/>
      <command commandId="org.tactus.ui.trace.backOver"/>
      <command commandId="org.tactus.ui.trace.backOut"/>
      <command commandId="org.tactus.ui.trace.previousStep"/>
      <command commandId="org.tactus.ui.trace.toStart"/>
      <separator name="breakpoints" visible="true"/>
      <command commandId="org.tactus.ui.debug.toggle" mnemonic="B"/>
      <command commandId="org.tactus.ui.debug.condition" label="Breakpoint Condition..." mnemonic="C"/>
      <separator name="options" visible="true"/>
      <command commandId="org.tactus.ui.debug.configure" label="Launch Configurations..." mnemonic="L"/>
      <command commandId="org.eclipse.ui.window.preferences" label="Options..." mnemonic="O">
        <parameter name="preferencePageId" value="org.tactus.ui.verification.preferences"/>
      </command>
    </menuContribution>
    <!-- The platform heeds no condition on a whole tool bar. -->
    <menuContribution locationURI="toolbar:org.tactus.ui.debug.verifyTools">
      <command commandId="org.tactus.ui.verification.verify" mode="FORCE_TEXT">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.debug.shortcut.debug" mode="FORCE_TEXT">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.verification.simulate" mode="FORCE_TEXT">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.tactus.ui.debug.steppingTools">
      <command commandId="org.tactus.ui.trace.toStart">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.trace.previousStep">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.trace.backOver">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.trace.over">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.trace.nextStep">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.trace.toViolation">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <separator name="calls" visible="true"/>
      <command commandId="org.tactus.ui.trace.into">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.trace.out">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <control id="org.tactus.ui.trace.cursor" class="org.tactus.ui.trace.CursorLabel">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </control>
    </menuContribution>
    <menuContribution locationURI="popup:#AbstractTextEditorRulerContext?after=debug">
      <command commandId="org.tactus.ui.debug.toggle">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.debug.condition" label="Breakpoint Condition...">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.BreakpointView?after=navigationGroup">
      <command commandId="org.tactus.ui.debug.condition" label="Condition...">
        <visibleWhen>
          <iterate ifEmpty="false"><instanceof value="org.tactus.ui.debug.SourceBreakpoint"/></iterate>
        </visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="popup:org.eclipse.debug.ui.VariableView?after=additions">
      <command commandId="org.tactus.ui.debug.toggle" label="Toggle Watchpoint" icon="icons/watchpoint.svg"/>
      <command commandId="org.tactus.ui.trace.why"/>
    </menuContribution>
  </extension>
</plugin>
