<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tactus.ui.trace.graph" name="Graph" icon="icons/graph.svg" class="org.tactus.ui.trace.GraphView"/>
    <view id="org.tactus.ui.trace.table" name="Table" icon="icons/table.svg" class="org.tactus.ui.trace.TableView"/>
    <view id="org.tactus.ui.trace.wave" name="Waveform" icon="icons/wave.svg" class="org.tactus.ui.trace.WaveView"/>
    <view id="org.tactus.ui.trace.flow" name="Flow" icon="icons/flow.svg" class="org.tactus.ui.trace.FlowView"/>
    <view id="org.tactus.ui.trace.space" name="States" icon="icons/space.svg" class="org.tactus.ui.trace.SpaceView"/>
    <view id="org.tactus.ui.trace.microSteps" name="Micro Steps" icon="icons/micro-steps.svg"
        class="org.tactus.ui.trace.MicroStepsView"/>
    <view id="org.tactus.ui.trace.why" name="Why" icon="icons/why.svg" class="org.tactus.ui.trace.WhyView"/>
  </extension>

  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.tactus.ui.trace.pointer"/>
  </extension>
  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.tactus.ui.trace.pointer" label="Current Instruction" icon="icons/pointer.svg"
        presentationLayer="7" colorPreferenceKey="tactusPointerColor" colorPreferenceValue="60,140,240"
        verticalRulerPreferenceKey="tactusPointerInVerticalRuler" verticalRulerPreferenceValue="true"
        overviewRulerPreferenceKey="tactusPointerInOverviewRuler" overviewRulerPreferenceValue="true"
        textPreferenceKey="tactusPointerInText" textPreferenceValue="false"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.tactus.ui.trace.commands" name="Counterexample"/>
    <command id="org.tactus.ui.trace.into" name="Step Into" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:INTO"/>
    <command id="org.tactus.ui.trace.over" name="Step Over" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:OVER"/>
    <command id="org.tactus.ui.trace.out" name="Step Out" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:OUT"/>
    <command id="org.tactus.ui.trace.nextStep" name="Next Cycle or Macro Step" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:NEXT_STEP"/>
    <command id="org.tactus.ui.trace.toViolation" name="Run to Breakpoint or Violation" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:TO_VIOLATION"/>
    <command id="org.tactus.ui.trace.backInto" name="Step Back Into" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:BACK_INTO"/>
    <command id="org.tactus.ui.trace.backOver" name="Step Back Over" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:BACK_OVER"/>
    <command id="org.tactus.ui.trace.backOut" name="Step Back Out" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:BACK_OUT"/>
    <command id="org.tactus.ui.trace.previousStep" name="Previous Cycle or Macro Step" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:PREVIOUS_STEP"/>
    <command id="org.tactus.ui.trace.toStart" name="Run Back to Breakpoint or Start" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.MoveHandler:TO_START"/>
    <command id="org.tactus.ui.trace.why" name="Why This Value?" categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.WhyHandler"/>
    <command id="org.tactus.ui.trace.savePicture" name="Save Picture As..." categoryId="org.tactus.ui.trace.commands"
        defaultHandler="org.tactus.ui.trace.PictureFile"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tactus.ui.trace.into" icon="icons/into.svg"/>
    <image commandId="org.tactus.ui.trace.over" icon="icons/over.svg"/>
    <image commandId="org.tactus.ui.trace.out" icon="icons/out.svg"/>
    <image commandId="org.tactus.ui.trace.nextStep" icon="icons/next-step.svg"/>
    <image commandId="org.tactus.ui.trace.toViolation" icon="icons/to-violation.svg"/>
    <image commandId="org.tactus.ui.trace.backInto" icon="icons/back-into.svg"/>
    <image commandId="org.tactus.ui.trace.backOver" icon="icons/back-over.svg"/>
    <image commandId="org.tactus.ui.trace.backOut" icon="icons/back-out.svg"/>
    <image commandId="org.tactus.ui.trace.previousStep" icon="icons/previous-step.svg"/>
    <image commandId="org.tactus.ui.trace.toStart" icon="icons/to-start.svg"/>
    <image commandId="org.tactus.ui.trace.why" icon="icons/why.svg"/>
  </extension>
  <extension point="org.eclipse.ui.contexts">
    <context id="org.tactus.ui.trace.stepping" name="On a Counterexample" parentId="org.eclipse.ui.contexts.window"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="F5" commandId="org.tactus.ui.trace.into" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F6" commandId="org.tactus.ui.trace.over" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F7" commandId="org.tactus.ui.trace.out" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F9" commandId="org.tactus.ui.trace.nextStep" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="F8" commandId="org.tactus.ui.trace.toViolation" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F5" commandId="org.tactus.ui.trace.backInto" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F6" commandId="org.tactus.ui.trace.backOver" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F7" commandId="org.tactus.ui.trace.backOut" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F9" commandId="org.tactus.ui.trace.previousStep" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M2+F8" commandId="org.tactus.ui.trace.toStart" contextId="org.tactus.ui.trace.stepping"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
    <key sequence="M1+M2+F1" commandId="org.tactus.ui.trace.why"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>
</plugin>
