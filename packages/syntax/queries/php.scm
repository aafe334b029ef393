(namespace_definition name: (_) @package)

(class_declaration name: (_) @name body: (_) @body) @definition.class
(trait_declaration name: (_) @name body: (_) @body) @definition.class
(interface_declaration name: (_) @name body: (_) @body) @definition.interface
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_case name: (_) @name) @definition.constant
(function_definition name: (_) @name body: (_) @body) @definition.function
(method_declaration name: (_) @name body: (_)? @body) @definition.method
(const_declaration (const_element . (name) @name)) @definition.constant
(property_declaration (property_element name: (variable_name (name) @name))) @definition.field
(property_promotion_parameter name: (variable_name (name) @name)) @definition.field
(function_call_expression
  function: (name) @_callee
  arguments: (arguments . (argument (string (string_content) @name)))
  (#eq? @_callee "define")) @definition.constant

[(base_clause) (class_interface_clause)] @supertypes
(use_declaration [(name) (qualified_name)] @supertypes @mixin)
(attribute_list) @decorator
(comment) @comment

[(namespace_use_declaration) (require_expression) (require_once_expression) (include_expression) (include_once_expression)] @import

[(anonymous_function) (arrow_function)] @function

; Every variable is a local, but for a static property.
(variable_name (name) @ignore)
(scoped_property_access_expression name: (variable_name (name) @key))
(namespace_name (name) @ignore)
(argument name: (_) @ignore)

(object_creation_expression [(name) @call (qualified_name (name) @call)])
(attribute (name) @call)
(named_type) @types
(scoped_call_expression scope: (name) @type)
(class_constant_access_expression . (name) @type)
(name) @value

; Types and values.
[(string) (encapsed_string) (heredoc) (nowdoc)] @string
(simple_parameter name: (_) @local)
(simple_parameter type: (_) @declared name: (_) @subject)
(property_promotion_parameter type: (_) @declared name: (_) @subject)
(property_declaration type: (_) @declared (property_element name: (_) @subject))
(catch_clause type: (_) @declared name: (_) @subject)
(assignment_expression left: [(variable_name) (list_literal)] @subject right: (_) @assigned (#set! assignment))
(assignment_expression
  left: (member_access_expression object: (variable_name) @_self name: (name) @subject)
  right: (_) @assigned
  (#eq? @_self "$this")
  (#set! field))
(foreach_statement . (_) @indexed . [(variable_name) @subject (pair (variable_name) @subject .)])
(binary_expression left: (_) @subject "instanceof" right: [(name) (qualified_name)] @tested)
(binary_expression left: (_) @option "??" right: (_) @option) @subject
(conditional_expression body: (_) @option alternative: (_) @option) @subject
(clone_expression (_) @option) @subject
(object_creation_expression . [(name) (qualified_name)] @cast) @subject
(arrow_function body: (_) @returned)
(return_statement (_) @returned)
(function_definition return_type: (_) @result)
(method_declaration return_type: (_) @result)
