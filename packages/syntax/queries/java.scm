(package_declaration [(identifier) (scoped_identifier)] @package)

(class_declaration name: (_) @name body: (_) @body) @definition.class
(record_declaration name: (_) @name body: (_) @body) @definition.class
(record_declaration parameters: (_ (formal_parameter name: (_) @name) @definition.field))
(interface_declaration name: (_) @name body: (_) @body) @definition.interface
(annotation_type_declaration name: (_) @name body: (_) @body) @definition.interface
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_constant name: (_) @name) @definition.constant
(method_declaration name: (_) @name body: (_)? @body) @definition.method
(annotation_type_element_declaration name: (_) @name) @definition.method
(constructor_declaration name: (_) @name body: (_) @body) @definition.constructor
(compact_constructor_declaration name: (_) @name body: (_) @body) @definition.constructor
(field_declaration declarator: (_ name: (_) @name)) @definition.variable
(constant_declaration declarator: (_ name: (_) @name)) @definition.constant
(local_variable_declaration declarator: (_ name: (_) @name)) @definition.variable

[(superclass) (super_interfaces) (extends_interfaces)] @supertypes
[(annotation) (marker_annotation)] @decorator
[(line_comment) (block_comment)] @comment

(import_declaration) @import

[(lambda_expression) (static_initializer)] @function
[(block) (for_statement) (enhanced_for_statement) (catch_clause)] @block

(method_declaration parameters: (_ (formal_parameter name: (_) @local)))
(constructor_declaration parameters: (_ (formal_parameter name: (_) @local)))
(lambda_expression parameters: [(identifier) @local (formal_parameters (formal_parameter name: (_) @local))])
(inferred_parameters (identifier) @local)
(spread_parameter (variable_declarator name: (_) @local))
(catch_formal_parameter name: (_) @local)
(enhanced_for_statement name: (_) @local)
(resource name: (_) @local)
(instanceof_expression name: (_) @local)
(type_pattern (identifier) @local)
(record_pattern_component (identifier) @local)
(type_parameter (type_identifier) @local)
(labeled_statement (identifier) @ignore)
(break_statement (identifier) @ignore)
(continue_statement (identifier) @ignore)

(method_invocation name: (_) @call)
(object_creation_expression
  type: [
    (type_identifier) @call
    (scoped_type_identifier (type_identifier) @call .)
    (generic_type [(type_identifier) @call (scoped_type_identifier (type_identifier) @call .)])
  ])
(annotation name: (identifier) @call)
(marker_annotation name: (identifier) @call)
(type_identifier) @type
(identifier) @value
(explicit_constructor_invocation constructor: (_) @call)

; Types and values.
[(string_literal) (character_literal)] @string
[(type_arguments) (type_parameters)] @angles
(local_variable_declaration type: (_) @declared declarator: (variable_declarator name: (_) @subject))
(local_variable_declaration type: (type_identifier) @_type declarator: (variable_declarator name: (_) @subject value: (_) @assigned) (#eq? @_type "var"))
(field_declaration type: (_) @declared declarator: (variable_declarator name: (_) @subject))
(constant_declaration type: (_) @declared declarator: (variable_declarator name: (_) @subject))
(formal_parameter type: (_) @declared name: (_) @subject)
(catch_formal_parameter (catch_type) @declared name: (_) @subject)
(resource type: (_) @declared name: (_) @subject)
(resource name: (_) @subject value: (_) @assigned)
(enhanced_for_statement type: (_) @declared name: (_) @subject)
(enhanced_for_statement name: (_) @subject value: (_) @iterated)
(instanceof_expression right: (_) @declared name: (_) @subject)
(type_pattern . (_) @declared (identifier) @subject)
(cast_expression type: (_) @cast) @subject
(object_creation_expression type: (_) @cast) @subject
(ternary_expression consequence: (_) @option alternative: (_) @option) @subject
(lambda_expression parameters: [(identifier) @passed (inferred_parameters (identifier) @passed)])
(lambda_expression body: (expression) @returned)
(method_declaration type: (_) @result)
(type_parameter (type_identifier) @generic)
(type_parameter (type_identifier) @subject (type_bound) @bound)
