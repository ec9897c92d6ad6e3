package dev.colonnade.processor.plan;

import dev.colonnade.processor.model.Archetype;
import dev.colonnade.processor.model.SystemClass;
import dev.colonnade.processor.model.SystemMethod;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A system in a world.
 *
 * @param index its number in the world
 * @param after the systems that it waits for, each with the cause
 * @param archetypes the declared archetypes that it matches, in visiting order
 * @param fusedLoop the loop of which it is the first system, if any
 * @param inherited whether a parent world's generated code runs it
 */
public record PlannedSystem(
        int index,
        String phase,
        SystemClass owner,
        Contract contract,
        Map<String, String> after,
        List<Archetype> archetypes,
        @Nullable FusedLoop fusedLoop,
        boolean inherited) {
    public SystemMethod method() {
        return contract.system();
    }
}
