/** The line that `doctor` types. It means the same in every shell, and only prints a word if it is let through. */
export const DOCTOR_PROBE = "echo shellfirm-doctor-probe | tr a-z A-Z";

export const PROBE_RAN = "SHELLFIRM-DOCTOR-PROBE";

/** What `pre-command` says as it refuses that line, whatever the settings are. */
export const PROBE_STOPPED = "shellfirm: the probe was stopped";
