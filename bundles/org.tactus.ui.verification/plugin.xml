<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.views">
    <view id="org.tactus.ui.verification.results" name="Results" icon="icons/results.svg"
        class="org.tactus.ui.verification.ResultsView"/>
    <view id="org.tactus.ui.verification.simulator" name="Simulator" icon="icons/simulate.svg"
        class="org.tactus.ui.verification.SimulatorView"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.tactus.ui.verification.preferences" name="Tactus" class="org.tactus.ui.verification.OptionsPage"/>
  </extension>

  <extension point="org.eclipse.ui.commands">
    <category id="org.tactus.ui.verification.commands" name="Verification"/>
    <command id="org.tactus.ui.verification.verify" name="Verify" description="Decide the requirements of a program"
        categoryId="org.tactus.ui.verification.commands" defaultHandler="org.tactus.ui.verification.VerifyHandler"/>
    <command id="org.tactus.ui.verification.plant" name="Plant Faults" categoryId="org.tactus.ui.verification.commands"
        description="Find the small faults that no requirement would notice" defaultHandler="org.tactus.ui.verification.VerifyHandler"/>
    <command id="org.tactus.ui.verification.compare" name="Compare With..." categoryId="org.tactus.ui.verification.commands"
        description="Prove that an older version gives the same outputs" defaultHandler="org.tactus.ui.verification.CompareHandler"/>
    <command id="org.tactus.ui.verification.simulate" name="Simulate" categoryId="org.tactus.ui.verification.commands"
        defaultHandler="org.tactus.ui.verification.RunHandler:simulate"/>
    <command id="org.tactus.ui.verification.fork" name="Fork Here" categoryId="org.tactus.ui.verification.commands"
        defaultHandler="org.tactus.ui.verification.RunHandler:fork"/>
    <command id="org.tactus.ui.verification.replay" name="Replay Scenario..." categoryId="org.tactus.ui.verification.commands"
        defaultHandler="org.tactus.ui.verification.RunHandler:replay"/>
    <command id="org.tactus.ui.verification.save" name="Save Run As..." categoryId="org.tactus.ui.verification.commands"
        defaultHandler="org.tactus.ui.verification.RunHandler:save"/>
    <command id="org.tactus.ui.verification.report" name="Export Report..." categoryId="org.tactus.ui.verification.commands"
        description="Write the results with the sources' hashes, for an assessor or for CI"
        defaultHandler="org.tactus.ui.verification.ReportExport"/>
    <command id="org.tactus.ui.verification.export" name="Export Model..." categoryId="org.tactus.ui.verification.commands"
        description="Write the program and its requirements for another model checker"
        defaultHandler="org.tactus.ui.verification.ModelExport"/>
  </extension>
  <extension point="org.eclipse.ui.commandImages">
    <image commandId="org.tactus.ui.verification.verify" icon="icons/verify.svg"/>
    <image commandId="org.tactus.ui.verification.simulate" icon="icons/simulate.svg"/>
  </extension>
  <extension point="org.eclipse.ui.bindings">
    <key sequence="M1+M2+F12" commandId="org.tactus.ui.verification.fork"
        schemeId="org.eclipse.ui.defaultAcceleratorConfiguration"/>
  </extension>

  <extension point="org.eclipse.ui.editors.annotationTypes">
    <type name="org.tactus.ui.verdict.holds"/>
    <type name="org.tactus.ui.verdict.doubtful"/>
    <type name="org.tactus.ui.verdict.violated"/>
    <type name="org.tactus.ui.verdict.bounded"/>
    <type name="org.tactus.ui.verdict.unknown"/>
    <type name="org.tactus.ui.verdict.waived"/>
    <type name="org.tactus.ui.verdict.unnoticed"/>
    <type name="org.tactus.ui.verdict.stale"/>
  </extension>

  <extension point="org.eclipse.ui.editors.markerAnnotationSpecification">
    <specification annotationType="org.tactus.ui.verdict.holds" label="Verdict: holds" icon="icons/holds.svg"
        presentationLayer="4" includeOnPreferencePage="false" colorPreferenceKey="tactusVerdictColor"
        colorPreferenceValue="131,139,150" verticalRulerPreferenceKey="tactusVerdictInVerticalRuler"
        verticalRulerPreferenceValue="true" textPreferenceKey="tactusVerdictInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="tactusVerdictInOverviewRuler" overviewRulerPreferenceValue="false"/>
    <specification annotationType="org.tactus.ui.verdict.doubtful" label="Verdict: holds, with a warning" icon="icons/doubtful.svg"
        presentationLayer="4" includeOnPreferencePage="false" colorPreferenceKey="tactusVerdictColor"
        colorPreferenceValue="131,139,150" verticalRulerPreferenceKey="tactusVerdictInVerticalRuler"
        verticalRulerPreferenceValue="true" textPreferenceKey="tactusVerdictInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="tactusVerdictInOverviewRuler" overviewRulerPreferenceValue="false"/>
    <specification annotationType="org.tactus.ui.verdict.violated" label="Verdict: violated" icon="icons/violated.svg"
        presentationLayer="4" includeOnPreferencePage="false" colorPreferenceKey="tactusVerdictColor"
        colorPreferenceValue="131,139,150" verticalRulerPreferenceKey="tactusVerdictInVerticalRuler"
        verticalRulerPreferenceValue="true" textPreferenceKey="tactusVerdictInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="tactusVerdictInOverviewRuler" overviewRulerPreferenceValue="false"/>
    <specification annotationType="org.tactus.ui.verdict.bounded" label="Verdict: bounded" icon="icons/bounded.svg"
        presentationLayer="4" includeOnPreferencePage="false" colorPreferenceKey="tactusVerdictColor"
        colorPreferenceValue="131,139,150" verticalRulerPreferenceKey="tactusVerdictInVerticalRuler"
        verticalRulerPreferenceValue="true" textPreferenceKey="tactusVerdictInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="tactusVerdictInOverviewRuler" overviewRulerPreferenceValue="false"/>
    <specification annotationType="org.tactus.ui.verdict.unknown" label="Verdict: unknown" icon="icons/unknown.svg"
        presentationLayer="4" includeOnPreferencePage="false" colorPreferenceKey="tactusVerdictColor"
        colorPreferenceValue="131,139,150" verticalRulerPreferenceKey="tactusVerdictInVerticalRuler"
        verticalRulerPreferenceValue="true" textPreferenceKey="tactusVerdictInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="tactusVerdictInOverviewRuler" overviewRulerPreferenceValue="false"/>
    <specification annotationType="org.tactus.ui.verdict.waived" label="Verdict: waived" icon="icons/waived.svg"
        presentationLayer="3" includeOnPreferencePage="false" colorPreferenceKey="tactusVerdictColor"
        colorPreferenceValue="131,139,150" verticalRulerPreferenceKey="tactusVerdictInVerticalRuler"
        verticalRulerPreferenceValue="true" textPreferenceKey="tactusVerdictInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="tactusVerdictInOverviewRuler" overviewRulerPreferenceValue="false"/>
    <specification annotationType="org.tactus.ui.verdict.unnoticed" label="Planted fault: not noticed" icon="icons/unnoticed.svg"
        presentationLayer="3" includeOnPreferencePage="false" colorPreferenceKey="tactusUnnoticedColor"
        colorPreferenceValue="217,130,0" verticalRulerPreferenceKey="tactusVerdictInVerticalRuler"
        verticalRulerPreferenceValue="true" textPreferenceKey="tactusVerdictInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="tactusUnnoticedInOverviewRuler" overviewRulerPreferenceValue="true"/>
    <specification annotationType="org.tactus.ui.verdict.stale" label="Verdict: stale" icon="icons/stale.svg"
        presentationLayer="4" includeOnPreferencePage="false" colorPreferenceKey="tactusVerdictColor"
        colorPreferenceValue="131,139,150" verticalRulerPreferenceKey="tactusVerdictInVerticalRuler"
        verticalRulerPreferenceValue="true" textPreferenceKey="tactusVerdictInText" textPreferenceValue="false"
        overviewRulerPreferenceKey="tactusVerdictInOverviewRuler" overviewRulerPreferenceValue="false"/>
  </extension>
</plugin>
