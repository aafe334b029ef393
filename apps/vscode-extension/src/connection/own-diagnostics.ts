/** The `source` of the problems that Germane reports. The engine must not get them back as a language server's. */
export const OWN_DIAGNOSTICS = 'Germane';
