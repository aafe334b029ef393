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

; Prototypes, and the forms of CommonJS that TypeScript has no use for. Each pattern adds to the time of a first parse.
(assignment_expression
  left: (member_expression object: (_) @container property: (_) @_property)
  right: (object [(method_definition name: (_) @name body: (_) @body) (pair key: (_) @name value: (function_expression) @embodied)] @definition.method)
  (#eq? @_property "prototype"))
(assignment_expression
  left: (member_expression property: (_) @name) @_target
  right: [(arrow_function) (function_expression !name)] @embodied
  (#eq? @_target "module.exports")
  (#set! as "default")) @definition.function
(assignment_expression
  left: (member_expression property: (_) @name) @_target
  right: (class !name) @embodied
  (#eq? @_target "module.exports")
  (#set! as "default")) @definition.class
(assignment_expression
  left: (member_expression object: (identifier) @subject property: (_) @_property)
  right: [(call_expression arguments: (arguments . (member_expression object: (_) @extended))) (new_expression constructor: (_) @extended)]
  (#eq? @_property "prototype"))
(call_expression
  function: [(identifier) @_callee (member_expression property: (_) @_callee)]
  arguments: (arguments . (identifier) @subject . (_) @extended)
  (#eq? @_callee "inherits"))
(variable_declarator
  name: (identifier) @subject @exports @exported
  value: (assignment_expression) @_value
  (#match? @_value "^(exports = )?module\\.exports =")
  (#set! as "default"))
