(package_clause (package_identifier) @package)

(function_declaration name: (_) @name body: (_) @body) @definition.function
(function_declaration name: (_) @name !body (#set! declaration)) @definition.function
(method_declaration
  receiver: (parameter_list (parameter_declaration type: (_) @container))
  name: (_) @name
  body: (_)? @body) @definition.method
(method_elem name: (_) @name) @definition.method
(type_spec name: (_) @name type: (struct_type (field_declaration_list) @body)) @definition.struct
(type_spec name: (_) @name type: (interface_type)) @definition.interface
(type_spec name: (_) @name) @definition.type
(type_alias name: (_) @name) @definition.type
(field_declaration name: (_) @name) @definition.field
(var_spec name: (identifier) @name value: (expression_list . (func_literal body: (_) @body) .)) @definition.function
(short_var_declaration
  left: (expression_list . (identifier) @name .)
  right: (expression_list . (func_literal body: (_) @body) .)) @definition.function
(const_spec (identifier) @name) @definition.constant
(var_spec (identifier) @name) @definition.variable
(short_var_declaration left: (expression_list (identifier) @name)) @definition.variable

; Embedding is Go's way to extend a type.
(field_declaration !name type: (_) @supertypes)
(interface_type (type_elem . [(type_identifier) (qualified_type) (generic_type)] @supertypes .))
(comment) @comment

(import_spec) @import

(func_literal) @function
[(if_statement) (for_statement) (expression_case) (type_switch_statement) (communication_case) (function_type)] @block

(parameter_declaration (identifier) @local)
(variadic_parameter_declaration name: (_) @local)
(type_parameter_declaration (identifier) @local)
(range_clause left: (expression_list (identifier) @local))
(receive_statement left: (expression_list (identifier) @local))
(type_switch_statement alias: (expression_list (identifier) @local))
(field_declaration name: (_) @ignore)

(keyed_element key: (literal_element (identifier) @key))
(call_expression function: [(identifier) @call (selector_expression field: (_) @call)] type_arguments: (_))
(type_identifier) @type
[(identifier) (field_identifier)] @value

; Types and values.
[(interpreted_string_literal) (raw_string_literal) (rune_literal)] @string
(parameter_declaration name: (identifier) @subject type: (_) @declared)
; The fields of a struct that has no name, as in a table of test cases, are no variables of the function around it.
(field_declaration name: (_) @subject type: (_) @declared (#set! ifDefined))
(var_spec name: (identifier) @subject type: (_) @declared)
(var_spec name: (identifier) @subject !type value: (expression_list . (_) @assigned .))
(const_spec name: (identifier) @subject type: (_) @declared)
; The second result of these only says whether there is a first.
(short_var_declaration
  left: (expression_list . (identifier) @subject)
  right: (expression_list . [(index_expression) (type_assertion_expression) (unary_expression)] @assigned .))
(short_var_declaration left: (_) @subject right: (_) @assigned)
(range_clause left: (expression_list (identifier) . (identifier) @subject) right: (_) @indexed)
(range_clause left: (expression_list . (identifier) @subject .) right: (_) @iterated)
(type_switch_statement alias: (expression_list (identifier) @subject) (type_case type: (_) @narrowed) @within)
(type_assertion_expression type: (_) @cast) @subject
(composite_literal type: (_) @cast) @subject
(call_expression function: (identifier) @_callee arguments: (argument_list . (_) @cast) (#any-of? @_callee "make" "new")) @subject
(type_parameter_declaration name: (identifier) @generic @subject type: (_) @bound)
(function_declaration result: (_) @result)
(method_declaration result: (_) @result)
(method_elem result: (_) @result)
(func_literal result: (_) @result)
(type_spec type: [(type_identifier) (qualified_type) (generic_type) (slice_type) (array_type) (map_type) (pointer_type) (function_type)] @result)
(type_alias type: (_) @result)
