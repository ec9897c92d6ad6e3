package dev.colonnade.internal.marks;

import dev.colonnade.internal.base.SystemSpec;

/** One system's interest in changes to one component. */
final class Watch {
    final SystemSpec system;
    final String componentName;
    final int component;

    /** Its bit of each row's marks, which is set once the system has seen the row's value. */
    final int bit;

    Watch(SystemSpec system, String componentName, int component, int bit) {
        this.system = system;
        this.componentName = componentName;
        this.component = component;
        this.bit = bit;
    }
}
