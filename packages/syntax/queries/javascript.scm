; Read with ecmascript.scm.

(field_definition
  property: (_) @name
  value: [(arrow_function) (function_expression)] @embodied) @definition.method
(field_definition property: (_) @name) @definition.field

(formal_parameters (identifier) @local)

; Types and values.
(field_definition property: (_) @subject value: (_) @assigned)
(arrow_function parameters: (formal_parameters (_) @passed))
(function_expression parameters: (formal_parameters (_) @passed))
