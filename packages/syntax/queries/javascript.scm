; Read with ecmascript.scm.

(field_definition
  property: (_) @name
  value: [(arrow_function) (function_expression)] @embodied) @definition.method
(field_definition property: (_) @name) @definition.field

(formal_parameters (identifier) @local)
