(class name: [(constant) @name (scope_resolution scope: (_)? @container name: (_) @name)]) @definition.class
(module name: [(constant) @name (scope_resolution scope: (_)? @container name: (_) @name)]) @definition.module
(method name: (_) @name body: (_)? @body) @definition.function
(singleton_method name: (_) @name body: (_)? @body) @definition.method
(alias name: (identifier) @name) @definition.method
(assignment left: (constant) @name) @definition.constant
(assignment left: (instance_variable) @name (#set! assignment)) @definition.field
(assignment left: [(class_variable) (global_variable)] @name (#set! assignment)) @definition.variable
(call
  !receiver
  method: (identifier) @_macro
  arguments: (argument_list (simple_symbol) @declarator)
  (#any-of? @_macro "attr_reader" "attr_writer" "attr_accessor")) @definition.field
(call
  !receiver
  method: (identifier) @_macro
  arguments: (argument_list . (simple_symbol) @declarator)
  block: (_)? @body
  (#any-of? @_macro "define_method" "alias_method" "scope" "has_many" "has_one" "belongs_to")) @definition.method

(superclass) @supertypes
(call !receiver method: (identifier) @_macro arguments: (argument_list [(constant) (scope_resolution)] @supertypes @mixin) (#any-of? @_macro "include" "extend" "prepend"))
(body_statement (identifier) @access (#any-of? @access "private" "protected" "public"))
(comment) @comment

(call !receiver method: (identifier) @_callee arguments: (argument_list . (string) .) (#any-of? @_callee "require" "require_relative")) @import
(call !receiver method: (identifier) @_callee arguments: (argument_list (string)) (#eq? @_callee "autoload")) @import

[(block) (do_block)] @function

(assignment left: (identifier) @local)
(operator_assignment left: (identifier) @local)
(left_assignment_list (identifier) @local)
(method_parameters (identifier) @local)
(block_parameters (identifier) @local)
(lambda_parameters (identifier) @local)
(destructured_parameter (identifier) @local)
(optional_parameter name: (_) @local)
(keyword_parameter name: (_) @local)
(splat_parameter name: (_) @local)
(hash_splat_parameter name: (_) @local)
(block_parameter name: (_) @local)
(exception_variable (identifier) @local)
(for pattern: (identifier) @local)

(call method: (identifier) @call)
(super) @call
[(identifier) (constant) (instance_variable) (class_variable) (global_variable)] @value

; Types and values.
[(string) (regex) (string_array) (symbol_array) (delimited_symbol)] @string
[(singleton_method) (singleton_class)] @static
(call !receiver method: (identifier) @_macro (#eq? @_macro "scope")) @static
(method_parameters) @parameters
(method name: (_) @parameters !parameters)
(singleton_method name: (_) @parameters !parameters)
(call method: (_) @subject arguments: (_) @given)
(call method: (identifier) @subject @given !arguments (#set! none))
(assignment left: (identifier) @subject right: (_) @assigned (#set! assignment))
(operator_assignment left: (identifier) @subject "||=" right: (_) @assigned (#set! assignment))
(assignment left: (constant) @subject right: (_) @assigned)
(assignment left: (instance_variable) @subject right: (_) @assigned (#set! field))
(operator_assignment left: (instance_variable) @subject "||=" right: (_) @assigned (#set! field))
(rescue exceptions: (_ . (_) @declared .) variable: (_ (identifier) @subject))
(call receiver: [(constant) (scope_resolution) (self)] @cast method: (identifier) @_callee (#eq? @_callee "new")) @subject
(call receiver: (identifier) @subject @cast (#eq? @cast "new"))
(conditional consequence: (_) @option alternative: (_) @option) @subject
(binary left: (_) @option "||" right: (_) @option) @subject
(operator_assignment "||=" right: (_) @option) @subject
(return (argument_list . (_) @returned .))
(method body: (body_statement (_) @returned .))
(singleton_method body: (body_statement (_) @returned .))
