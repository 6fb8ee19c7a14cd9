package org.tactus.ui.editor.options;

import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.IEclipsePreferences.IPreferenceChangeListener;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jface.preference.IPreferenceStore;
import org.tactus.verifier.Options;

/** The options that are not blank. */
public record Settings(Map<Setting, String> values) {
    /** The preferences, overridden by the launch configuration of the program if it has one. */
    public static Settings of(IFile file) {
        IPreferenceStore store = Setting.store();
        Map<Setting, String> values = new EnumMap<>(Setting.class);
        Stream.of(Setting.values()).forEach(setting -> values.put(setting, store.getString(setting.key())));
        Launches.of(file).map(Settings::in).ifPresent(launch -> values.putAll(launch.values));
        values.values().removeIf(String::isBlank);
        return new Settings(values);
    }

    public static Settings in(ILaunchConfiguration launch) {
        Map<Setting, String> values = new EnumMap<>(Setting.class);
        Stream.of(Setting.values()).forEach(setting -> values.put(setting, Launches.attribute(launch, setting.key())));
        values.values().removeIf(String::isBlank);
        return new Settings(values);
    }

    public String get(Setting setting) {
        return values.getOrDefault(setting, "");
    }

    /** @throws InputException if a value is wrong */
    public Options options() {
        return options(EnumSet.allOf(Setting.class));
    }

    /** Only those that change what a program means. Without them the analyser would contradict the verdicts. */
    public Options meaning() {
        return options(
                EnumSet.of(Setting.ACCUMULATOR, Setting.CYCLE_TIME, Setting.INPUTS, Setting.RESTARTS, Setting.UNKNOWN));
    }

    private Options options(Set<Setting> chosen) {
        Options options = Options.DEFAULT;
        for (Setting setting : chosen) {
            options = setting.applyTo(options, get(setting));
        }
        return options;
    }

    /** Such as "engine bmc". A forgotten one could make a verdict puzzling. */
    public List<String> describe() {
        return values.entrySet().stream()
                .map(entry -> entry.getKey().label().toLowerCase(Locale.ROOT) + " " + entry.getValue())
                .toList();
    }

    /** Calls the listener after each change to any of them. The result stops that. */
    public static Runnable follow(Runnable listener) {
        IEclipsePreferences node = InstanceScope.INSTANCE.getNode(Setting.NODE);
        IPreferenceChangeListener preferences = event -> listener.run();
        node.addPreferenceChangeListener(preferences);
        Runnable stop = Launches.follow(listener);
        return () -> {
            node.removePreferenceChangeListener(preferences);
            stop.run();
        };
    }
}
