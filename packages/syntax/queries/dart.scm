(class_definition name: (_) @name body: (_) @body) @definition.class
(mixin_application_class . (identifier) @name) @definition.class
(mixin_declaration (identifier) @name (class_body) @body) @definition.class
(extension_type_declaration name: (_) @name body: (_) @body) @definition.class
(representation_declaration name: (_) @name) @definition.field
(extension_declaration "on" . (type_identifier) @name @result body: (_) @body) @definition.extension
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_constant name: (_) @name) @definition.constant
(type_alias (type_identifier) @name . (type_parameters)? . ["=" (formal_parameter_list)]) @definition.type
(declaration (_ (identifier) @name . (formal_parameter_list)) @_signature (#match? @_signature "^(const +)?(factory +)?_?[A-Z][\\w.]*\\(")) @definition.constructor
(method_declaration
  (method_signature [
    (constructor_signature (identifier) @name . (formal_parameter_list))
    (factory_constructor_signature (identifier) @name . (formal_parameter_list))
  ])
  (function_body) @body) @definition.constructor
(method_declaration (method_signature (operator_signature "operator" . _ @name)) (function_body) @body) @definition.method
(method_declaration
  (method_signature [(function_signature name: (_) @name) (getter_signature name: (_) @name) (setter_signature name: (_) @name)])
  (function_body) @body) @definition.method
(declaration [(function_signature name: (_) @name) (getter_signature name: (_) @name) (setter_signature name: (_) @name)]) @definition.method
(function_declaration signature: (_ name: (_) @name)) @embodied @definition.function
(local_function_declaration (lambda_expression (function_signature name: (_) @name)) @embodied) @definition.function
(declaration (_ [(initialized_identifier . (identifier) @name) (static_final_declaration . (identifier) @name)])) @definition.variable
(static_final_declaration . (identifier) @name) @definition.constant
(initialized_identifier . (identifier) @name) @definition.variable
(initialized_variable_definition name: (_) @name) @definition.variable

[(superclass) (interfaces)] @supertypes
(mixin_declaration "on" . (type_identifier) @supertypes)
(annotation) @decorator
[(comment) (documentation_comment)] @comment

[(import_or_export) (part_directive) (part_of_directive)] @import
(part_of_directive [(uri) (dotted_identifier_list)] @package)

(function_expression) @function
[(block) (for_statement) (for_element) (try_statement) (switch_statement_case) (switch_expression_case)] @block

(formal_parameter (identifier) @local)
(super_formal_parameter (identifier) @ignore)
(typed_identifier (identifier) @ignore)
(for_loop_parts name: (_) @local)
(catch_parameters (identifier) @local)
(variable_pattern (identifier) @local)
(pattern_variable_declaration (_ (constant_pattern (identifier) @local)))
(type_parameter (type_identifier) @local)
(label (identifier) @ignore)
(dotted_identifier_list (identifier) @ignore)
(extension_declaration name: (_) @ignore)

(method_invocation function: [(identifier) @call (_ (assignable_operator) . (identifier) @call) (cascade_selector (identifier) @call)])
(new_expression (type_identifier) @call . (type_arguments)? . (arguments))
(const_object_expression (type_identifier) @call . (type_arguments)? . (arguments))
(initializer_list_entry (super) @call . (arguments))
(redirection (this) @call . (arguments))
(type_identifier) @type
[(identifier) (identifier_dollar_escaped)] @value

; Types and values. The grammar has no node for a whole type, so one is what leads up to a name.
(string_literal) @string
[(type_arguments) (type_parameters)] @angles
(formal_parameter [(type_identifier) (function_type)] (identifier) @subject (#set! leading)) @declared
(initialized_variable_definition (type_identifier) name: (_) @subject (#set! leading)) @declared
(declaration [(type_identifier) (function_type)] (_ [(initialized_identifier . (identifier) @subject) (static_final_declaration . (identifier) @subject)]) (#set! leading)) @declared
(function_signature (type_identifier) name: (_) @subject (#set! leading)) @declared
(getter_signature (type_identifier) name: (_) @subject (#set! leading)) @declared
(variable_pattern (type_identifier) (identifier) @subject (#set! leading)) @declared
(program (type_identifier) @declared . (nullable_type)? . (_ . (initialized_identifier . (identifier) @subject)))
(initialized_variable_definition name: (_) @subject value: (_) @assigned)
(initialized_identifier . (identifier) @subject . (_) @assigned)
(static_final_declaration . (identifier) @subject . (_) @assigned)
(for_loop_parts name: (_) @subject value: (_) @iterated)
(type_test_expression . (identifier) @subject (type_test (type_identifier) @narrowed))
(type_cast_expression (type_cast (as_operator) . (_) @cast)) @subject
(if_null_expression first: (_) @option second: (_) @option) @subject
(conditional_expression consequence: (_) @option alternative: (_) @option) @subject
(cascade_expression target: (_) @option) @subject
(cascade_expression
  target: (_) @owner
  (_ [(cascade_selector (identifier) @subject) (_ (cascade_selector (identifier) @subject)) (_ (_ (cascade_selector (identifier) @subject)))]))
(function_expression (formal_parameter_list (formal_parameter . (identifier) @passed)))
(function_expression_body "=>" . (_) @returned)
(getter_signature name: (_) @property)
(setter_signature name: (_) @property)
(type_alias "=" . [(type_identifier) (function_type)] @result)
(type_parameter (type_identifier) @generic)
(type_parameter (type_identifier) @subject (type_bound) @bound)
