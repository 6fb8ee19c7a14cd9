<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.tactus.feature" label="Tactus" version="0.1.0.qualifier" provider-name="Tactus">
  <description>Proves PLC programs, Quartz modules and SMV models right, or shows why they are wrong.</description>
  <license url="https://www.eclipse.org/legal/epl-2.0">Eclipse Public License 2.0. The file licences.md of the update site lists the libraries and their licences.</license>
  <plugin id="org.tactus.engine" version="0.0.0"/>
  <plugin id="org.tactus.graph" version="0.0.0"/>
  <plugin id="org.tactus.iec" version="0.0.0"/>
  <plugin id="org.tactus.interpreter" version="0.0.0"/>
  <plugin id="org.tactus.language" version="0.0.0"/>
  <plugin id="org.tactus.model" version="0.0.0"/>
  <plugin id="org.tactus.quartz" version="0.0.0"/>
  <plugin id="org.tactus.report" version="0.0.0"/>
  <plugin id="org.tactus.requirements" version="0.0.0"/>
  <plugin id="org.tactus.smv" version="0.0.0"/>
  <plugin id="org.tactus.ui.debug" version="0.0.0"/>
  <plugin id="org.tactus.ui.editor" version="0.0.0"/>
  <plugin id="org.tactus.ui.guest" version="0.0.0"/>
  <plugin id="org.tactus.ui.trace" version="0.0.0"/>
  <plugin id="org.tactus.ui.verification" version="0.0.0"/>
  <plugin id="org.tactus.verifier" version="0.0.0"/>
  <!-- Needed at run time, but only optional in the manifests of Xtext and Guice. -->
  <plugin id="org.aopalliance" version="0.0.0"/>
  <plugin id="org.eclipse.lsp4j" version="0.0.0"/>
</feature>
