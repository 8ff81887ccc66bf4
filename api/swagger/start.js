// Swagger UI prints a text field's `not` and `oneOf` as a dump of its own data. The first adds no
// rule here, and the second is a list that later releases add to.
const plainProperty = (Property, { React }) => (props) => {
  if (props.propKey === "not") return null;
  const known = props.propKey === "oneOf" && props.propVal.getIn([0, "enum"]);
  return React.createElement(Property, known ? { ...props, propKey: "values so far", propVal: known.join(", ") } : props);
};

SwaggerUIBundle({
  url: "/openapi.json",
  dom_id: "#swagger-ui",
  deepLinking: true,
  persistAuthorization: true,
  displayRequestDuration: true,
  validatorUrl: null, // the default calls another host
  plugins: [{ wrapComponents: { Property: plainProperty } }],
});
