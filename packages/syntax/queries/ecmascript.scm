; What JavaScript and TypeScript share. src/captures.ts explains the capture names of every query.

(function_declaration name: (_) @name body: (_) @body) @definition.function
(generator_function_declaration name: (_) @name body: (_) @body) @definition.function
(class_declaration name: (_) @name body: (_) @body) @definition.class
(method_definition name: [(property_identifier) (private_property_identifier) (computed_property_name)] @name body: (_) @body) @definition.method
(pair
  key: [(property_identifier) @name (string (string_fragment) @name)]
  value: [(arrow_function) (function_expression)] @embodied) @definition.method

(variable_declarator
  name: (identifier) @name
  value: [(arrow_function) (function_expression) (generator_function)] @embodied) @definition.function
(variable_declarator name: (identifier) @name value: (class) @embodied) @definition.class
(lexical_declaration "const" (variable_declarator name: (identifier) @name) @definition.constant)
(variable_declarator name: (identifier) @name) @definition.variable
(variable_declarator
  name: [
    (object_pattern [(shorthand_property_identifier_pattern) @name (pair_pattern value: (identifier) @name)])
    (array_pattern (identifier) @name)
  ]) @definition.variable

(export_statement "default" @name value: [(arrow_function) (function_expression)] @embodied) @definition.function
(export_statement "default" @name value: (class) @embodied) @definition.class
; A function that is written in its wrapper: `export default memo(function Row() {})`.
(export_statement
  "default" @subject
  value: (call_expression
    arguments: (arguments . [
      (function_expression name: (_) @name @exports) @embodied
      (call_expression arguments: (arguments . (function_expression name: (_) @name @exports) @embodied))
    ]))) @definition.function
(export_statement
  "default" @name
  value: (call_expression
    arguments: (arguments . [
      (arrow_function) @embodied
      (function_expression !name) @embodied
      (call_expression arguments: (arguments . (arrow_function) @embodied))
    ]))) @definition.function
(assignment_expression
  left: (member_expression) @_target
  right: [(function_expression name: (_) @name @exported body: (_) @body)]
  (#eq? @_target "module.exports")) @definition.function
(assignment_expression
  left: (member_expression) @_target
  right: (class name: (_) @name @exported body: (_) @body)
  (#eq? @_target "module.exports")) @definition.class
(assignment_expression
  left: (member_expression object: (this) property: (_) @name)
  (#set! assignment)) @definition.field
(assignment_expression
  left: (member_expression object: [(identifier) (member_expression)] @container property: (_) @name)
  right: [(arrow_function) (function_expression)] @embodied
  (#not-eq? @name "exports")) @definition.function
(assignment_expression
  left: (member_expression object: (_) @container property: (_) @name)
  (#any-of? @container "exports" "module.exports")
  (#set! assignment)) @definition.variable


(class_heritage) @supertypes
(decorator) @decorator
(comment) @comment

(export_statement) @export
(export_specifier name: (identifier) @exported)
(export_specifier alias: (identifier) @ignore)
(export_statement value: (identifier) @exported)
(assignment_expression
  left: (member_expression) @_target
  right: [(identifier) @exported (object [(shorthand_property_identifier) @exported (pair value: (identifier) @exported)])]
  (#match? @_target "^(module\\.)?exports\\b"))

(import_statement) @import
(export_statement source: (_)) @import
(call_expression function: (import) arguments: (arguments . (string))) @import
(call_expression function: (identifier) @_callee arguments: (arguments . (string)) (#eq? @_callee "require")) @import
(variable_declarator
  value: [
    (call_expression function: (identifier) @_callee arguments: (arguments . (string)))
    (member_expression object: (call_expression function: (identifier) @_callee arguments: (arguments . (string))))
  ]
  (#eq? @_callee "require")) @import
(variable_declarator value: (await_expression (call_expression function: (import) arguments: (arguments . (string))))) @import
(assignment_expression
  left: (member_expression) @_target
  right: (call_expression function: (identifier) @_callee arguments: (arguments . (string)))
  (#eq? @_target "module.exports")
  (#eq? @_callee "require")) @import

[(arrow_function) (function_expression) (generator_function) (class_static_block)] @function
[(if_statement) (for_statement) (for_in_statement) (while_statement) (try_statement) (switch_statement)] @block

(arrow_function parameter: (identifier) @local)
(function_expression name: (identifier) @local)
(catch_clause parameter: (identifier) @local)
(for_in_statement left: (identifier) @local)
(array_pattern (identifier) @local)
(rest_pattern (identifier) @local)
(pair_pattern value: (identifier) @local)
(assignment_pattern left: (identifier) @local)
(shorthand_property_identifier_pattern) @local

(new_expression constructor: [(identifier) @call (this) @call (member_expression property: (_) @call)])
(decorator [(identifier) @call (member_expression property: (_) @call)])
(call_expression function: [(identifier) @call (member_expression property: (_) @call)])
(call_expression
  function: (member_expression object: [(identifier) @call (member_expression property: (_) @call)] property: (_) @_method)
  arguments: (arguments . [(this) (null) (undefined) (identifier) (member_expression)])
  (#any-of? @_method "call" "apply"))
(pair key: (property_identifier) @key)
(pair_pattern key: (property_identifier) @key)
[(identifier) (property_identifier) (private_property_identifier) (shorthand_property_identifier)] @value
(call_expression function: (super) @call)

; Types and values.
[(string) (template_string) (regex)] @string
; A hook gives what its selector picks: `useStore((state) => state.save)`.
(variable_declarator
  name: (identifier) @subject
  value: (call_expression function: (identifier) @_hook arguments: (arguments . (arrow_function body: (member_expression) @assigned)))
  (#match? @_hook "^use"))
(variable_declarator name: (_) @subject value: (_) @assigned)
(assignment_expression left: (identifier) @subject right: (_) @assigned (#set! assignment))
(assignment_expression left: (member_expression object: (this) property: (_) @subject) right: (_) @assigned (#set! field))
(assignment_expression
  left: (member_expression object: (_) @_exports property: (_) @subject)
  right: (_) @assigned
  (#any-of? @_exports "exports" "module.exports"))
(for_in_statement left: (_) @subject "of" right: (_) @iterated)
(binary_expression left: (identifier) @subject "instanceof" right: (_) @narrowed)
(binary_expression left: (member_expression) @subject "instanceof" right: (_) @tested)
(binary_expression left: (_) @option ["||" "??"] right: (_) @option) @subject
(ternary_expression consequence: (_) @option alternative: (_) @option) @subject
(arrow_function parameter: (identifier) @passed)
(arrow_function body: (expression) @returned)
(return_statement (expression) @returned)
(call_expression function: (identifier) @_callee arguments: (arguments . (string) @loaded) (#eq? @_callee "require")) @subject
(call_expression function: (import) arguments: (arguments . (string) @loaded) (#set! builtIn "Promise")) @subject
(method_definition ["get" "set"] name: (_) @property)

(return_statement (object [(method_definition name: (_) @escapes) (pair key: (_) @escapes) (shorthand_property_identifier) @escapes]))
(arrow_function body: (parenthesized_expression (object [(method_definition name: (_) @escapes) (pair key: (_) @escapes)])))
(export_statement "default" @subject [value: (_) @exports declaration: (_ name: (_) @exports)])
(export_statement (export_clause (export_specifier name: (_) @exports alias: _ @subject)) !source)
(assignment_expression
  left: (member_expression) @subject
  right: [(identifier) @exports (object) @exports (call_expression) @exports (new_expression) @exports (function_expression name: (_) @exports) (class name: (_) @exports)]
  (#eq? @subject "module.exports")
  (#not-match? @exports "^require\\([^)]*\\)$")
  (#set! as "default"))
