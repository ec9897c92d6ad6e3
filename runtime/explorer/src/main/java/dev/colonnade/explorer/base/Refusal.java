package dev.colonnade.explorer.base;

import dev.colonnade.ColonnadeException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A request that is not carried out, with its HTTP status and a sentence for the user. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;
    private final transient Map<String, @Nullable Object> body;

    public Refusal(int status, String message) {
        super(message, null, false, false);
        this.status = status;
        body = Json.object("error", message);
    }

    public static Refusal bad(String message) {
        return new Refusal(400, message);
    }

    public static Refusal notNow(String message) {
        return new Refusal(409, message);
    }

    /** Refuses a range of a query. */
    public static Refusal inQuery(String message, int from, int to) {
        Refusal refusal = bad(message);
        refusal.body.putAll(Json.object("from", from, "to", to));
        return refusal;
    }

    /** Refuses the value of a field. */
    public static Refusal atField(String field, String message) {
        Refusal refusal = bad(message);
        refusal.body.put("field", field);
        return refusal;
    }

    /** Says what went wrong, without the class name of an exception that was written for users. */
    public static String reason(Throwable thrown) {
        return thrown instanceof ColonnadeException || thrown instanceof Refusal
                ? String.valueOf(thrown.getMessage())
                : thrown.toString();
    }

    public int status() {
        return status;
    }

    public Map<String, @Nullable Object> body() {
        return body;
    }
}
