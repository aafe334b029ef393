(namespace_declaration name: (_) @package)
(file_scoped_namespace_declaration name: (_) @package)

(class_declaration name: (_) @name body: (_)? @body) @definition.class
(record_declaration name: (_) @name body: (_)? @body) @definition.class
(record_declaration (parameter_list (parameter name: (_) @name) @definition.field))
(struct_declaration name: (_) @name body: (_)? @body) @definition.struct
(interface_declaration name: (_) @name body: (_)? @body) @definition.interface
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_member_declaration name: (_) @name) @definition.constant
(delegate_declaration name: (_) @name) @definition.type
(method_declaration name: (_) @name body: (_)? @body) @definition.method
(operator_declaration operator: _ @name body: (_)? @body) @definition.method
(conversion_operator_declaration "operator" @name body: (_)? @body) @definition.method
(indexer_declaration "this" @name [(accessor_list) (arrow_expression_clause)] @body) @definition.method
(destructor_declaration name: (_) @name body: (_) @body) @definition.method
(constructor_declaration name: (_) @name body: (_)? @body) @definition.constructor
(local_function_statement name: (_) @name body: (_)? @body) @definition.function
(property_declaration name: (_) @name) @definition.field
(event_declaration name: (_) @name) @definition.field
(field_declaration (modifier "const") (variable_declaration (variable_declarator name: (_) @name))) @definition.constant
(field_declaration (variable_declaration (variable_declarator name: (_) @name))) @definition.field
(event_field_declaration (variable_declaration (variable_declarator name: (_) @name))) @definition.field
(variable_declarator name: (_) @name) @definition.variable

(base_list) @supertypes
(attribute_list) @decorator
(comment) @comment

(using_directive) @import

[(lambda_expression) (anonymous_method_expression)] @function
[(block) (foreach_statement) (catch_clause)] @block

(parameter name: (_) @local)
(parameter_list name: (_) @local)
(implicit_parameter) @local
(type_parameter name: (_) @local)
(foreach_statement left: (identifier) @local)
(catch_declaration name: (_) @local)
(declaration_expression name: (_) @local)
(declaration_pattern name: (_) @local)
(tuple_pattern name: (_) @local)
(recursive_pattern name: (_) @local)
(var_pattern name: (_) @local)
(from_clause name: (_) @local)
(let_clause . (identifier) @local)
(join_clause (identifier) @local . "in")
(argument name: (_) @ignore)

(object_creation_expression type: [(identifier) @call (generic_name (identifier) @call) (qualified_name name: (identifier) @call)])
(invocation_expression function: [(generic_name (identifier) @call) (member_access_expression name: (generic_name (identifier) @call))])
(attribute name: [(identifier) @call (qualified_name name: (identifier) @call)])
(constructor_initializer ["base" "this"] @call)
(member_binding_expression name: (generic_name (identifier) @call))
(variable_declaration type: (_) @types)
(parameter type: (_) @types)
(property_declaration type: (_) @types)
(method_declaration returns: (_) @types)
(cast_expression type: (_) @types)
(typeof_expression type: (_) @types)
(declaration_pattern type: (_) @types)
(catch_declaration type: (_) @types)
(foreach_statement type: (_) @types)
(as_expression right: (_) @types)
[(type_argument_list) (type_parameter_constraint)] @types
(identifier) @value

; Types and values.
[(string_literal) (verbatim_string_literal) (raw_string_literal) (interpolated_string_expression) (character_literal)] @string
[(type_argument_list) (type_parameter_list)] @angles
(class_declaration (parameter_list) @parameters)
(struct_declaration (parameter_list) @parameters)
(record_declaration (parameter_list) @parameters)
(parameter type: (_) @declared name: (_) @subject)
(parameter_list type: (_) @declared name: (_) @subject)
(method_declaration name: (_) @subject parameters: (_ . (parameter (modifier) @_modifier type: (_) @receiver)) (#eq? @_modifier "this"))
(variable_declaration type: (_) @declared (variable_declarator name: (_) @subject))
(variable_declaration type: (implicit_type) (variable_declarator . (_) @subject "=" (_) @assigned))
(property_declaration type: (_) @declared name: (_) @subject)
(property_declaration type: (_) @declared @subject accessors: (_) (#set! as "value"))
(catch_declaration type: (_) @declared name: (_) @subject)
(declaration_expression type: (_) @declared name: (_) @subject)
(declaration_pattern type: (_) @declared name: (_) @subject)
(recursive_pattern type: (_) @declared name: (_) @subject)
(foreach_statement type: (_) @declared left: (identifier) @subject)
(foreach_statement left: (_) @subject right: (_) @iterated)
(from_clause name: (_) @subject "in" (_) @iterated)
(invocation_expression
  function: (member_access_expression expression: (_) @indexed name: (identifier) @_callee)
  arguments: (argument_list (argument (declaration_expression name: (_) @subject)))
  (#eq? @_callee "TryGetValue")
  (#set! hoisted))
(cast_expression type: (_) @cast) @subject
(as_expression right: (_) @cast) @subject
(object_creation_expression type: (_) @cast) @subject
(array_creation_expression type: (_) @cast) @subject
(conditional_expression consequence: (_) @option alternative: (_) @option) @subject
(binary_expression left: (_) @option "??" right: (_) @option) @subject
(with_expression . (_) @option) @subject
(object_creation_expression type: [(identifier) @subject (generic_name (identifier) @subject)] @constructed)
(object_creation_expression initializer: (_ (assignment_expression left: (identifier) @key)))
(lambda_expression parameters: [(implicit_parameter) @passed (parameter_list (parameter !type name: (_) @passed))])
(lambda_expression body: (expression) @returned)
(method_declaration returns: (_) @result)
(local_function_statement type: (_) @result)
(indexer_declaration type: (_) @result)
(type_parameter name: (_) @generic)
(type_parameter_constraints_clause . (identifier) @subject (type_parameter_constraint type: (_) @bound))

; `new()` makes whatever type is wanted. Where no declaration states that, it is unknown.
(variable_declaration type: (_) @constructed (variable_declarator (implicit_object_creation_expression "new" @subject)))
(property_declaration type: (_) @constructed value: (implicit_object_creation_expression "new" @subject))
(method_declaration
  returns: (_) @constructed
  body: [
    (arrow_expression_clause (implicit_object_creation_expression "new" @subject))
    (block (return_statement (implicit_object_creation_expression "new" @subject)))
  ])
(implicit_object_creation_expression "new" @call)
(implicit_object_creation_expression (initializer_expression (assignment_expression left: (identifier) @key)))
(variable_declaration type: (_) @cast (variable_declarator (implicit_object_creation_expression) @subject))
(with_initializer . (identifier) @key)
