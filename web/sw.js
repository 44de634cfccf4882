const RELEASE = /** @type {Release} */ (JSON.parse("{}"));
