#pragma once

#include <pugixml.hpp>

#include <sstream>
#include <string>

#include "serial/json.hpp"

namespace wrn {

/// Adds an element whose attributes are the plain members of a JSON object. Lists and objects are passed
/// over.
inline pugi::xml_node addElement(pugi::xml_node parent, const char* name,
                                 const Json& attributes = Json::object()) {
    pugi::xml_node element = parent.append_child(name);
    for (const auto& item : attributes.items()) {
        const Json& value = item.value();
        if (value.is_structured()) continue;
        const std::string text = value.is_string()    ? value.get<std::string>()
                                 : value.is_boolean() ? std::to_string(int{value.get<bool>()})
                                                      : value.dump();
        element.append_attribute(item.key().c_str()) = text.c_str();
    }
    return element;
}

/// Begins an empty document with a declaration that names its encoding.
inline void addDeclaration(pugi::xml_node document) {
    pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    declaration.append_attribute("version") = "1.0";
    declaration.append_attribute("encoding") = "UTF-8";
}

inline std::string xmlText(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, " ");
    return std::move(text).str();
}

}  // namespace wrn
