(class_declaration ["class" "actor"] name: (_) @name body: (_) @body) @definition.class
(class_declaration "struct" name: (_) @name body: (_) @body) @definition.struct
(class_declaration "enum" name: (_) @name body: (_) @body) @definition.enum
(class_declaration "extension" (user_type (type_identifier) @name . (type_arguments)? .) @result body: (_) @body) @definition.extension
(class_declaration "extension" [(array_type) (dictionary_type) (optional_type)] @name @result body: (_) @body) @definition.extension
(protocol_declaration name: (_) @name body: (_) @body) @definition.interface
(typealias_declaration (type_identifier) @name) @definition.type
(associatedtype_declaration (type_identifier) @name) @definition.type
(macro_declaration (simple_identifier) @name) @definition.macro
(enum_entry (simple_identifier) @name) @definition.constant
(function_declaration "func" . _ @name) @embodied @definition.function
(protocol_function_declaration "func" . _ @name) @definition.function
(init_declaration "init" @name) @embodied @definition.constructor
(deinit_declaration "deinit" @name) @embodied @definition.method
(subscript_declaration "subscript" @name (computed_property) @body) @definition.method
(property_declaration (pattern bound_identifier: (_) @name) (computed_property) @body) @definition.variable
(property_declaration (pattern [(simple_identifier) @name (pattern (simple_identifier) @name)])) @definition.variable
(protocol_property_declaration (pattern (simple_identifier) @name)) @definition.variable
; With no value, as in `if let cart`, the name goes on meaning what it did.
(if_statement bound_identifier: (_) @name @definition.variable . (type_annotation)? . "=" . (_) @body)
(guard_statement bound_identifier: (_) @name @definition.variable . (type_annotation)? . "=" . (_) @body)
(while_statement bound_identifier: (_) @name @definition.variable . "=" . (_) @body)

(inheritance_specifier) @supertypes
(attribute) @decorator
[(comment) (multiline_comment)] @comment

(import_declaration) @import

[(lambda_literal) (computed_property) (willset_didset_block)] @function
[(if_statement) (for_statement) (while_statement) (switch_entry) (do_statement) (catch_block)] @block

(parameter (simple_identifier) @local . ":")
(parameter external_name: (_) @ignore)
(lambda_parameter (simple_identifier) @local)
(computed_setter (simple_identifier) @local)
(type_parameter (type_identifier) @local)
(for_statement item: (_) @pattern)
(pattern (value_binding_pattern) bound_identifier: (_) @local)
((pattern !bound_identifier) @local (#match? @local "^[a-z]\\w*$"))
(value_argument_label (simple_identifier) @ignore)
(call_suffix (simple_identifier) @ignore)
(enum_type_parameters (simple_identifier) @ignore)
(tuple_type_item (simple_identifier) @ignore)

(call_expression
  . [(simple_identifier) @call (navigation_expression (navigation_suffix (simple_identifier) @call))]
  (call_suffix . (lambda_literal)))
(constructor_expression (user_type (type_identifier) @call))
(type_identifier) @type
(simple_identifier) @value

; Types and values.
[(line_string_literal) (multi_line_string_literal) (raw_string_literal)] @string
[(type_arguments) (type_parameters)] @angles
(parameter (simple_identifier) @subject . ":" (_) @declared .)
(lambda_parameter (simple_identifier) @subject . ":" (_) @declared .)
(property_declaration (pattern) @subject . (type_annotation) @declared)
(property_declaration (pattern) @subject . "=" . (_) @assigned)
(protocol_property_declaration (pattern (simple_identifier) @subject) (type_annotation) @declared)
(if_statement bound_identifier: (_) @subject . [(type_annotation) @declared ("=" . (_) @assigned)])
(guard_statement bound_identifier: (_) @subject . [(type_annotation) @declared ("=" . (_) @assigned)])
(pattern (pattern bound_identifier: (_) @subject) . "as" . (_) @declared)
(for_statement item: (_) @subject collection: (_) @iterated)
(as_expression (as_operator) . (_) @cast) @subject
(nil_coalescing_expression value: (_) @option if_nil: (_) @option) @subject
(ternary_expression if_true: (_) @option if_false: (_) @option) @subject
(lambda_parameter . (simple_identifier) @passed .)
(lambda_literal . "{" @passed . (statements))
(lambda_literal (statements . (_) @returned .))
(function_declaration "->" . (_) @result)
(protocol_function_declaration "->" . (_) @result)
(subscript_declaration "->" . (_) @result)
(typealias_declaration "=" . (_) @result)
(type_parameter (type_identifier) @generic)
(type_parameter (type_identifier) @subject . ":" . (_) @bound)
(inheritance_constraint (identifier) @subject . ":" . (_) @bound)
