(package_header (qualified_identifier) @package)

(class_declaration "interface" name: (_) @name (class_body)? @body) @definition.interface
(class_declaration name: (_) @name (enum_class_body) @body) @definition.enum
(class_declaration name: (_) @name (class_body)? @body) @definition.class
(object_declaration name: (_) @name (class_body)? @body) @definition.class
(enum_entry . (identifier) @name) @definition.constant
(enum_entry (modifiers) . (identifier) @name) @definition.constant
(type_alias type: (_) @name) @definition.type
(source_file (function_declaration (user_type) @container name: (_) @name (function_body)? @body) @definition.function)
(function_declaration name: (_) @name (function_body)? @body) @definition.function
(secondary_constructor "constructor" @name (block)? @body) @definition.constructor
(class_parameter ["val" "var"] . (identifier) @name) @definition.field
(property_declaration (variable_declaration (identifier) @name)) @definition.variable

(delegation_specifiers) @supertypes
(annotation) @decorator
[(line_comment) (block_comment)] @comment

(import) @import

[(lambda_literal) (anonymous_function) (anonymous_initializer) (getter) (setter)] @function
[(block) (for_statement) (catch_block)] @block

(parameter . (identifier) @local)
(class_parameter (identifier) @local . ":")
(variable_declaration (identifier) @local)
(catch_block (identifier) @local)
(setter (identifier) @local)
(type_parameter (identifier) @local)
(value_argument (identifier) @ignore . "=")
(return_expression label: (_) @ignore)

(call_expression . [(identifier) @call (navigation_expression (identifier) @call .)])
(infix_expression . (_) . (identifier) @call)
(annotation (user_type (identifier) @call))
(constructor_invocation (user_type (identifier) @call))
(user_type (identifier) @type)
(identifier) @value
(constructor_delegation_call ["this" "super"] @call)

; Types and values.
[(string_literal) (multiline_string_literal) (character_literal)] @string
[(type_arguments) (type_parameters)] @angles
(class_parameters) @parameters
(parameter (identifier) @subject . (_) @declared)
(class_parameter (identifier) @subject . ":" . (_) @declared)
(variable_declaration (identifier) @subject . (_) @declared)
(catch_block (identifier) @subject . (_) @declared)
(property_declaration [(variable_declaration (identifier) @subject .) (multi_variable_declaration) @subject] "=" . (_) @assigned)
(property_declaration
  (variable_declaration (identifier) @subject .)
  (property_delegate (call_expression (identifier) @_callee (annotated_lambda (lambda_literal (_) @assigned .))))
  (#eq? @_callee "lazy"))
(property_declaration (variable_declaration (identifier) @subject .) (getter (function_body "=" (_) @assigned)))
(when_subject (variable_declaration (identifier) @subject .) (_) @assigned)
(for_statement [(variable_declaration (identifier) @subject) (multi_variable_declaration) @subject] "in" . (_) @iterated)
(is_expression left: (_) @subject right: (_) @tested)
(when_expression (when_subject [(identifier) @subject (navigation_expression) @subject (variable_declaration (identifier) @subject)]) (when_entry (type_test "is" (_) @tested)) @within)
(as_expression right: (_) @cast) @subject
(object_literal (delegation_specifiers . (_) @cast)) @subject
(binary_expression left: (_) @option "?:" right: (_) @option) @subject
(if_expression ")" . (_) @option "else" (_) @option) @subject
(function_declaration (function_value_parameters) . ":" . (_) @result)
(function_declaration (function_body "=" (_) @returned))
(type_alias "=" (_) @result)
(type_parameter (identifier) @generic)
(type_parameter (identifier) @subject . (_) @bound)

; An extension has its receiver for `this`.
(function_declaration [(user_type) (nullable_type)] @receiver . "." name: (_) @subject)
(property_declaration [(user_type) (nullable_type)] @receiver . "." (variable_declaration (identifier) @subject))
(function_declaration [(user_type) (nullable_type)] @subject @declared . "." (#set! as "this"))
(property_declaration [(user_type) (nullable_type)] @subject @declared . "." (#set! as "this"))

; The scope functions run a block on their receiver, and give back that receiver or the block's last value.
(call_expression
  (navigation_expression . (_) @assigned (identifier) @_callee .)
  (annotated_lambda (lambda_literal . "{" @subject))
  (#any-of? @_callee "apply" "run")
  (#set! as "this"))
(call_expression
  (call_expression . (identifier) @_callee (value_arguments (value_argument) @assigned))
  (annotated_lambda (lambda_literal . "{" @subject))
  (#eq? @_callee "with")
  (#set! as "this"))
(call_expression
  (navigation_expression . (_) @assigned (identifier) @_callee .)
  (annotated_lambda (lambda_literal (lambda_parameters . (variable_declaration (identifier) @subject .))))
  (#any-of? @_callee "also" "let" "takeIf" "takeUnless" "use"))
(call_expression
  (navigation_expression . (_) @assigned (identifier) @_callee .)
  (annotated_lambda (lambda_literal . "{" @subject . (statement)))
  (#any-of? @_callee "also" "let" "takeIf" "takeUnless" "use")
  (#set! as "it"))
(call_expression
  (navigation_expression . (_) @option (identifier) @_callee .)
  (annotated_lambda)
  (#any-of? @_callee "also" "apply" "takeIf" "takeUnless")
  (#set! chained)) @subject
(call_expression
  (navigation_expression (identifier) @_callee .)
  (annotated_lambda (lambda_literal (_) @option .))
  (#any-of? @_callee "let" "run" "use")
  (#set! chained)) @subject
(call_expression . (identifier) @option . (annotated_lambda) (#any-of? @option "also" "apply") (#set! as "this")) @subject
(lambda_parameters (variable_declaration (identifier) @passed .))
(lambda_parameters (multi_variable_declaration) @passed)
(lambda_literal . "{" @passed . (statement))
(lambda_literal (_) @returned .)
