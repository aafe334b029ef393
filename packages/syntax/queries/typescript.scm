; Read with ecmascript.scm.

(abstract_class_declaration name: (_) @name body: (_) @body) @definition.class
(interface_declaration name: (_) @name body: (_) @body) @definition.interface
(type_alias_declaration name: (_) @name) @definition.type
(enum_declaration name: (_) @name body: (_) @body) @definition.enum
(enum_body name: (property_identifier) @name @definition.constant)
(enum_assignment name: (_) @name) @definition.constant
(internal_module name: (_) @name body: (_) @body) @definition.module
(module name: [(identifier) @name (string (string_fragment) @name)] body: (_) @body) @definition.module

(function_signature name: (_) @name (#set! declaration)) @definition.function
(class_body (method_signature name: (_) @name) @definition.method (#set! declaration))
(abstract_method_signature name: (_) @name) @definition.method
(public_field_definition
  name: (_) @name
  value: [(arrow_function) (function_expression)] @embodied) @definition.method
(public_field_definition name: (_) @name) @definition.field
(required_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @name) @definition.field
(optional_parameter [(accessibility_modifier) "readonly"] pattern: (identifier) @name) @definition.field

; Members of named types. Those of a type written in place define nothing that others could name.
(interface_body [(property_signature name: (_) @name) @definition.field (method_signature name: (_) @name) @definition.method])
(type_alias_declaration
  value: (object_type [(property_signature name: (_) @name) @definition.field (method_signature name: (_) @name) @definition.method]))
(type_alias_declaration value: (intersection_type (object_type (property_signature name: (_) @name) @definition.field)))
(property_signature name: (property_identifier) @ignore)
(method_signature name: (property_identifier) @ignore)

(extends_type_clause) @supertypes
(ambient_declaration) @export

[(function_type) (call_signature) (construct_signature) (index_signature)] @block
(required_parameter pattern: (identifier) @local)
(optional_parameter pattern: (identifier) @local)
(index_signature name: (identifier) @local)
(type_parameter name: (_) @local)
(mapped_type_clause name: (_) @local)
(infer_type . (type_identifier) @local)

(type_identifier) @type
(call_expression function: (non_null_expression [(identifier) @call (member_expression property: (_) @call)]))
; The grammar misreads `await f<T>()`, and a tagged template with type arguments.
(call_expression function: (await_expression [(identifier) @call (member_expression property: (_) @call)]))
(binary_expression left: (binary_expression left: [(identifier) @call (member_expression property: (_) @call)] "<") ">" right: (template_string))
(export_statement "=" @subject (expression) @exports (#set! as "default"))

; Types and values.
[(type_arguments) (type_parameters)] @angles
(variable_declarator name: (_) @subject type: (type_annotation) @declared)
(required_parameter pattern: (_) @subject type: (type_annotation) @declared)
(required_parameter pattern: (identifier) @subject !type value: (_) @assigned)
(optional_parameter pattern: (_) @subject type: (type_annotation) @declared)
(public_field_definition name: (_) @subject type: (type_annotation) @declared)
(public_field_definition name: (_) @subject value: (_) @assigned)
(interface_body (property_signature name: (_) @subject type: (type_annotation) @declared))
(arrow_function parameters: (formal_parameters (required_parameter pattern: (_) @passed !type)))
(as_expression (expression) . (type) @cast) @subject
(satisfies_expression . (expression) @option) @subject
(type_parameter name: (_) @generic)
(type_parameter name: (_) @subject constraint: (constraint) @bound)
(type_alias_declaration value: (_) @result)
(interface_body (index_signature type: (_) @result))
(function_declaration return_type: (_) @result)
(function_signature return_type: (_) @result)
(function_expression return_type: (_) @result)
(arrow_function return_type: (_) @result)
(method_definition return_type: (_) @result)
(abstract_method_signature return_type: (_) @result)
(interface_body (method_signature return_type: (_) @result))
(class_body (method_signature return_type: (_) @result))
(type_alias_declaration value: (object_type [(property_signature name: (_) @subject type: (_) @declared) (method_signature return_type: (_) @result)]))
(type_alias_declaration value: (intersection_type (object_type (property_signature name: (_) @subject type: (_) @declared))))
(method_signature "get" name: (_) @property)
(abstract_method_signature "get" name: (_) @property)
