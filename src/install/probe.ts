/** The line that `doctor` types. No program has this name, so it is harmless where the guard lets it through. */
export const DOCTOR_PROBE = "shellfirm-doctor-probe";

/** What `pre-command` says as it refuses that line, whatever the settings are. */
export const PROBE_STOPPED = "shellfirm: the probe was stopped";
