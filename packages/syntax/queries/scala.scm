(package_clause name: (_) @package)

(class_definition name: (_) @name body: (_)? @body) @definition.class
(object_definition name: (_) @name body: (_)? @body) @definition.class
(package_object name: (_) @name body: (_)? @body) @definition.module
(trait_definition name: (_) @name body: (_)? @body) @definition.interface
(enum_definition name: (_) @name body: (_) @body) @definition.enum
(simple_enum_case name: (_) @name) @definition.constant
(full_enum_case name: (_) @name) @definition.constant
(type_definition name: (_) @name) @definition.type
(function_definition name: (_) @name body: (_) @body) @definition.function
(function_declaration name: (_) @name) @definition.function
(given_definition name: (_) @name) @definition.variable
(val_definition pattern: (identifier) @name) @definition.variable
(var_definition pattern: (identifier) @name) @definition.variable
(val_declaration name: (_) @name) @definition.variable
(var_declaration name: (_) @name) @definition.variable
(class_parameter name: (_) @name) @definition.field

(extends_clause) @supertypes
(annotation) @decorator
[(comment) (block_comment)] @comment

(import_declaration) @import

(lambda_expression) @function
(call_expression arguments: [(block) (case_block)] @function)
[(block) (indented_block) (case_clause) (for_expression)] @block

(parameter name: (_) @local)
(binding name: (_) @local)
(lambda_expression parameters: (identifier) @local)
(type_parameters name: (_) @local)
(covariant_type_parameter name: (_) @local)
(contravariant_type_parameter name: (_) @local)
(case_clause pattern: (_) @pattern)
(val_definition pattern: [(tuple_pattern) (case_class_pattern)] @pattern)
(enumerator . [(identifier) (tuple_pattern)] @pattern)
(arguments (assignment_expression left: (identifier) @ignore))
(interpolated_string_expression interpolator: (_) @ignore)

(call_expression function: [(identifier) @call (field_expression field: (identifier) @call)])
(generic_function function: [(identifier) @call (field_expression field: (identifier) @call)])
(infix_expression operator: (identifier) @call)
(instance_expression [(type_identifier) @call (generic_type type: (type_identifier) @call)])
(annotation name: (type_identifier) @call)
(type_identifier) @type
(identifier) @value

; Types and values.
[(string) (interpolated_string) (character_literal)] @string
(class_parameters) @parameters
; The body of `new A { … }` has an `A` for `this`.
(instance_expression . (_) @declared (template_body) @subject @block (#set! as "this"))
(parameter name: (_) @subject type: (_) @declared)
(class_parameter name: (_) @subject type: (_) @declared)
(binding name: (_) @subject type: (_) @declared)
(typed_pattern pattern: (identifier) @subject type: (_) @declared)
(val_declaration name: (_) @subject type: (_) @declared)
(val_definition pattern: (identifier) @subject type: (_) @declared)
(var_definition pattern: (identifier) @subject type: (_) @declared)
(val_definition pattern: (identifier) @subject value: (_) @assigned)
(var_definition pattern: (identifier) @subject value: (_) @assigned)
(enumerator . (identifier) @subject . "<-" . (_) @iterated)
(instance_expression . (_) @cast) @subject
(lambda_expression parameters: (identifier) @passed)
(function_definition return_type: (_) @result)
(function_declaration return_type: (_) @result)
(function_definition !return_type body: (_) @returned)
(type_definition type: (_) @result)
(type_parameters name: (_) @generic)
(covariant_type_parameter name: (_) @generic)
(extension_definition parameters: (parameters (parameter type: (_) @receiver)) body: (function_definition name: (_) @subject))
(class_definition
  (modifiers "implicit")
  name: (_) . (class_parameters (class_parameter type: (_) @receiver))
  body: (_ (function_definition name: (_) @subject)))
(generic_function
  function: [(identifier) @_callee (field_expression field: (_) @_callee)]
  type_arguments: (_ (_) @cast)
  (#any-of? @_callee "asInstanceOf" "implicitly" "summon")) @subject
