<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.tactus.ui.guest.Arrival"/>
  </extension>
  <extension point="org.eclipse.ui.perspectives">
    <perspective id="org.tactus.ui.guest.perspective" name="Tactus"
        icon="platform:/plugin/org.tactus.ui.verification/icons/verify.svg" class="org.tactus.ui.guest.Perspectives$Overview"/>
    <!-- Debug switches to the perspective with this id. -->
    <perspective id="org.tactus.ui.product.debugPerspective" name="Tactus Debugger"
        icon="platform:/plugin/org.tactus.ui.debug/icons/debug.svg" class="org.tactus.ui.guest.Perspectives$Debugging"/>
  </extension>

  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:org.eclipse.ui.main.menu?after=additions">
      <menu id="org.tactus.ui.debug.verifyMenu" label="Verify" mnemonic="V">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </menu>
    </menuContribution>
    <menuContribution locationURI="menu:file?after=import.ext">
      <command commandId="org.tactus.ui.verification.report">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.verification.save">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.trace.savePicture">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
      <command commandId="org.tactus.ui.verification.export">
        <visibleWhen><reference definitionId="org.tactus.ui.debug.inTactus"/></visibleWhen>
      </command>
    </menuContribution>
    <menuContribution locationURI="toolbar:org.eclipse.ui.main.toolbar?after=additions">
      <toolbar id="org.tactus.ui.debug.verifyTools"/>
      <toolbar id="org.tactus.ui.debug.steppingTools"/>
    </menuContribution>
  </extension>
</plugin>
